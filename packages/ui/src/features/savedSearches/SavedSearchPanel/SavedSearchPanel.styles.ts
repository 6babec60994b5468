import { Link } from 'react-aria-components';
import { styled } from 'styled-components';
import { ellipsis, insetFocusRing } from '../../../theme';

export const Panel = styled.nav`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  padding-block-end: var(--fw-space-16);
  border-block-end: 1px solid var(--fw-divider);
  font: var(--fw-font-meta);

  /* Deleting a search leaves the focus here. */
  h2 {
    outline: none;
  }
`;

export const Searches = styled.ul`
  margin-block: 0;
  margin-inline: calc(-1 * var(--fw-space-8));
  padding: 0;
  list-style: none;
`;

export const Item = styled.li`
  display: flex;
  align-items: center;
  padding-inline-end: var(--fw-space-4);
  border-radius: var(--fw-radius);

  &:hover {
    background: var(--fw-hover);
  }

  &[data-active='true'] {
    background: var(--fw-selected);
  }
`;

export const Choice = styled(Link)`
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  min-inline-size: 0;
  min-block-size: var(--fw-size-control);
  padding-inline: var(--fw-space-8) var(--fw-space-4);
  border-radius: var(--fw-radius);
  color: var(--fw-text);
  font: var(--fw-font-table);
  text-decoration: none;
  ${insetFocusRing}

  > bdi {
    ${ellipsis}
  }

  > svg {
    flex: none;
    inline-size: 12px;
    block-size: 12px;
    color: var(--fw-text-muted);
  }

  &[aria-current] {
    color: var(--fw-accent);
    font-weight: 600;
  }
`;

export const Count = styled.span`
  margin-inline-start: auto;
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  font-variant-numeric: tabular-nums;
`;

export const Details = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-12);
  inline-size: 312px;
  max-inline-size: 100%;
  overflow-wrap: anywhere;

  > button {
    justify-self: start;
  }
`;

export const Question = styled.p`
  margin: 0;
  overflow-wrap: anywhere;
`;
