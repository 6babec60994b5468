import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { ellipsis, focusRing, narrow } from '../../../theme';

export const Page = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
  max-inline-size: 1280px;
  margin-inline: auto;
  padding: var(--fw-space-24);

  @media ${narrow} {
    padding: var(--fw-space-16);
  }
`;

export const Tiles = styled.nav`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: var(--fw-space-12);
`;

export const Tile = styled(Aria.Link)`
  display: grid;
  gap: var(--fw-space-8);
  padding: var(--fw-space-16);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
  color: var(--fw-text);
  text-decoration: none;
  ${focusRing}

  &[data-hovered] {
    border-color: var(--fw-accent);
  }

  > div {
    display: flex;
    align-items: center;
    gap: var(--fw-space-8);
    color: var(--fw-text-muted);
    font: var(--fw-font-table);
    font-weight: 500;
  }

  svg {
    color: var(--fw-accent);
  }

  > span {
    font-weight: 500;
    line-height: 2rem;
  }

  > b {
    min-block-size: 2rem;
    font: var(--fw-font-title);
    font-variant-numeric: tabular-nums;
  }
`;

export const Columns = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
  gap: var(--fw-space-16);
`;

export const Rows = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px var(--fw-space-12);
    padding-block: 10px;
    padding-inline: var(--fw-space-16);
  }

  li + li {
    border-block-start: 1px solid var(--fw-divider);
  }

  li > * {
    ${ellipsis}
    max-inline-size: 100%;
    justify-self: end;
  }

  li > :nth-child(odd) {
    justify-self: start;
  }

  a {
    font-weight: 500;
  }
`;

export const Examples = styled(Rows)`
  li {
    grid-template-columns: minmax(0, 26rem) minmax(0, 1fr);
    padding-block: var(--fw-space-8);

    @media ${narrow} {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  li > * {
    justify-self: start;
    white-space: normal;
  }

  a {
    font: var(--fw-font-mono);
  }
`;
