import { lastPageOf, PAGE_SIZES, type Counted, type Loadable, type Paging } from '@farwatch/domain';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { Select, Table, VisuallyHidden } from '../../../primitives';
import { focusRing, narrow } from '../../../theme';
import { Pagination } from '../../lists/Pagination/Pagination';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { LoadedSection } from '../LoadedSection/LoadedSection';

export interface Column<Row, Field extends string = never> {
  readonly title: string;
  /** Keeps the title for screen readers only. */
  readonly isTitleHidden?: boolean;
  readonly sort?: Field;
  readonly cell: (row: Row) => ReactNode;
}

export interface PagedTableProps<Row, Field extends string> {
  label: string;
  rows: Loadable<Counted<Row>>;
  keyOf: (row: Row) => string;
  /** One that is false is left out. */
  columns: readonly (Column<Row, Field> | false)[];
  state: Paging & { readonly sort?: Field; readonly asc?: boolean };
  onPagingChange: (paging: Paging) => void;
  onSort?: (field: Field) => void;
  /** Said when there are no rows. */
  emptyText: string;
}

// It scrolls there anyway, and a cell out of sight must not make its row tall.
const Rows = styled(Table)`
  @media ${narrow} {
    white-space: nowrap;
  }
`;
const SortButton = styled(Button)`
  display: inline-flex;
  align-items: center;
  gap: var(--fw-space-4);
  min-block-size: 24px;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
  ${focusRing}

  &[data-hovered],
  [aria-sort] > & {
    color: var(--fw-text);
  }

  svg {
    inline-size: 12px;
    block-size: 12px;
  }
`;

export function PagedTable<Row, Field extends string = never>(
  props: PagedTableProps<Row, Field>,
): ReactElement {
  const { label, rows, keyOf, state, onPagingChange, onSort, emptyText } = props;
  const { page, size } = state;
  const t = useStrings(listsStrings);
  const columns = props.columns.filter((column) => column !== false);
  const isSettled = rows.status === 'ready' && !rows.isRefreshing;
  const lastPage = isSettled ? Math.min(page, lastPageOf(rows.data.totalCount, size)) : page;
  const turnTo = useEffectEvent((to: number) => onPagingChange({ page: to, size }));
  // Removing a page's last row leaves no such page.
  useEffect(() => {
    if (lastPage < page) turnTo(lastPage);
  }, [lastPage, page]);

  if (rows.status !== 'ready') return <LoadedSection value={rows}>{() => null}</LoadedSection>;
  const { totalCount, content } = rows.data;
  if (totalCount === 0) return <PanelNote role="status">{emptyText}</PanelNote>;

  function head({ title, isTitleHidden, sort }: Column<Row, Field>): ReactElement {
    const isSorted = sort !== undefined && sort === state.sort;
    const direction = state.asc ? 'ascending' : 'descending';
    const name = isTitleHidden ? <VisuallyHidden>{title}</VisuallyHidden> : title;
    return (
      <th key={title} scope="col" aria-sort={isSorted ? direction : undefined}>
        {sort ? (
          <SortButton onPress={() => onSort?.(sort)}>
            {name}
            {isSorted && (state.asc ? <ArrowUp /> : <ArrowDown />)}
          </SortButton>
        ) : (
          name
        )}
      </th>
    );
  }

  return (
    <>
      <Rows label={label}>
        <thead>
          <tr>{columns.map(head)}</tr>
        </thead>
        <tbody>
          {content.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, cell }) => (
                <td key={title}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Rows>
      <PanelFoot hidden={totalCount === 1}>
        <Pagination
          {...{ page, size, totalCount, label }}
          onPageChange={(to) => onPagingChange({ page: to, size })}
        >
          <Select
            label={t('pages.size')}
            isLabelHidden
            options={PAGE_SIZES.map((id) => ({ id, label: t('pages.perPage', { size: id }) }))}
            value={size}
            onChange={(to) => onPagingChange({ page: 1, size: to })}
          />
        </Pagination>
      </PanelFoot>
    </>
  );
}
