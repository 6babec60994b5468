import { styled } from 'styled-components';
import { ellipsis, narrow } from '../../../theme';

export const Row = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr) 204px auto;
  align-items: start;
  gap: var(--fw-space-12) var(--fw-space-24);
  padding-block: var(--fw-space-12);
  padding-inline: var(--fw-space-16);

  & + & {
    border-block-start: 1px solid var(--fw-divider);
  }

  @media (max-width: 1199px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  @media ${narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

export const Cell = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  font: var(--fw-font-table);
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
`;

export const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--fw-space-8);
`;

export const Schedule = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 164px);
  align-items: center;
  justify-content: start;
  gap: var(--fw-space-4) var(--fw-space-8);

  > :last-child {
    grid-column: 2;
    white-space: nowrap;
  }
`;

export const Address = styled.div`
  ${ellipsis}
  color: var(--fw-text-muted);
  font: var(--fw-font-mono);
  font-size: 0.75rem;
`;

export const Details = styled(Cell)`
  grid-column: 1 / -1;
  gap: var(--fw-space-4);

  &:empty {
    display: none;
  }

  ul {
    margin: 0;
    padding-inline-start: var(--fw-space-16);
    color: var(--fw-text-muted);
  }

  h4 button {
    inline-size: auto;
    min-block-size: 24px;
    font: var(--fw-font-table);
    font-weight: 500;
  }
`;
