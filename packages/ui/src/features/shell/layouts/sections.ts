import { Link } from 'react-aria-components';
import { styled } from 'styled-components';
import { narrow, optionRow } from '../../../theme';
import { Page } from './Page';

/** An `h1`, over a `nav` of sections beside a `div` that shows one of them. */
export const SectionColumns = styled(Page)`
  grid-template-columns: 200px minmax(0, 1fr);
  column-gap: var(--fw-space-24);
  align-items: start;
  max-inline-size: 1080px;

  > h1 {
    grid-column: 1 / -1;
  }

  > nav {
    display: grid;
    gap: 2px;
  }

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--fw-space-16);
  }

  @media (max-width: 959px) {
    grid-template-columns: minmax(0, 1fr);

    > nav {
      display: flex;
      flex-wrap: wrap;
    }
  }

  @media ${narrow} {
    > nav svg {
      display: none;
    }
  }
`;

export const SectionLink = styled(Link)`
  ${optionRow}

  svg {
    color: var(--fw-text-muted);
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[aria-current] {
    background: var(--fw-selected);
    font-weight: 500;

    svg {
      color: var(--fw-accent);
    }
  }
`;
