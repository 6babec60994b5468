import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { insetFocusRing, narrow } from '../../theme/mixins';

export interface TableProps {
  /** The accessible name. */
  label: string;
  className?: string;
  /**
   * A plain `thead` and `tbody`. A cell may have `data-numeric` or `data-nowrap`. With `data-actions`
   * in it, the last column stays in view on a narrow screen.
   */
  children: ReactNode;
}

const Scroller = styled.div`
  position: relative;
  max-inline-size: 100%;
  overflow-x: auto;
  ${insetFocusRing}

  &:has([data-actions]) {
    scroll-padding-inline-end: var(--fw-space-48);
  }
`;

const Grid = styled.table`
  inline-size: 100%;
  border-collapse: collapse;
  font: var(--fw-font-table);
  font-variant-numeric: tabular-nums;

  :where(th, td) {
    block-size: var(--fw-size-control);
    padding-block: var(--fw-space-4);
    padding-inline: var(--fw-space-12);
    font-weight: inherit;
    text-align: start;
  }

  thead th {
    color: var(--fw-text-muted);
    font: var(--fw-font-meta);
    font-weight: 500;
    white-space: nowrap;
  }

  tbody tr {
    border-block-start: 1px solid var(--fw-divider);
  }

  tbody tr:hover {
    background: var(--fw-hover);
  }

  [data-numeric] {
    text-align: end;
  }

  [data-nowrap] {
    white-space: nowrap;
  }

  @media ${narrow} {
    &:has([data-actions]) tr > :last-child {
      position: sticky;
      inset-inline-end: 0;
      padding-inline: var(--fw-space-8);
      background: var(--fw-surface) padding-box;

      /* A collapsed border would scroll away with the table. */
      &::before {
        content: '';
        position: absolute;
        inset-block: 0;
        inset-inline-start: 0;
        border-inline-start: 1px solid var(--fw-divider);
      }
    }
  }
`;

/** A table that scrolls sideways in its own region, by keyboard too. */
export function Table({ label, className, children }: TableProps): ReactElement {
  return (
    <Scroller role="group" aria-label={label} tabIndex={0} className={className}>
      <Grid aria-label={label}>{children}</Grid>
    </Scroller>
  );
}
