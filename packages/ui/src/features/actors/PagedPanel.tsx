import { DOSSIER_PAGE_SIZE, type Loadable, type Matches } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '../../patterns';
import { Panel } from '../../primitives';
import { Pagination } from '../lists/Pagination/Pagination';
import { PanelFoot } from '../lists/panelParts';
import { CountedTitle } from './CountedTitle';

/** One page of a list that is read a page at a time. */
export interface Paged<Row> {
  value: Loadable<Matches<Row>>;
  page: number;
  onPageChange: (page: number) => void;
}

interface PagedPanelProps<Row> extends Paged<Row> {
  title: string;
  /** Names the page buttons, since a dossier has two sets. */
  pagesLabel: string;
  actions?: ReactNode;
  children: (rows: readonly Row[]) => ReactNode;
}

/** Nothing, when the list is empty. */
export function PagedPanel<Row>(props: PagedPanelProps<Row>): ReactElement | null {
  const { value, page, onPageChange, title, pagesLabel, actions, children } = props;
  const count = value.status === 'ready' ? value.data.totalCount : undefined;
  if (count === 0) return null;
  return (
    <Panel
      title={<CountedTitle title={title} count={count} />}
      actions={count && actions}
      isFlush={count !== undefined}
    >
      <Loaded value={value}>
        {({ rows, totalCount }) => (
          <>
            {children(rows)}
            {totalCount > DOSSIER_PAGE_SIZE && (
              <PanelFoot>
                <Pagination
                  {...{ page, totalCount, onPageChange }}
                  size={DOSSIER_PAGE_SIZE}
                  label={pagesLabel}
                />
              </PanelFoot>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
