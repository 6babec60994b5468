import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

export interface DescriptionListProps {
  /** An item whose value is null, undefined, false or '' is left out. */
  items: readonly { readonly term: string; readonly value: ReactNode }[];
  /** `rows` puts a term beside its value; `stacked` and `columns` above it. @default 'rows' */
  layout?: 'rows' | 'stacked' | 'columns';
  className?: string;
}

const List = styled.dl`
  display: grid;
  gap: var(--fw-space-12) var(--fw-space-16);
  margin: 0;
  font: var(--fw-font-table);
  overflow-wrap: anywhere;
  grid-template-columns: minmax(0, 1fr);

  dt {
    color: var(--fw-text-muted);
  }

  dd {
    min-inline-size: 0;
    margin: 0;
  }

  &[data-layout='rows'] {
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    row-gap: var(--fw-space-8);

    > div {
      display: contents;
    }
  }

  &[data-layout='columns'] {
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  }
`;

export function DescriptionList({
  items,
  layout = 'rows',
  className,
}: DescriptionListProps): ReactElement {
  const present = items.filter(({ value }) => value != null && value !== false && value !== '');
  return (
    <List data-layout={layout} className={className}>
      {present.map(({ term, value }) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </List>
  );
}
