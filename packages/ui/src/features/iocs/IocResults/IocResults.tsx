import type { IocRow, Matches } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { iocsStrings, useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { Pagination, type PaginationProps } from '../../lists/Pagination/Pagination';
import { Sheet } from '../../lists/rowLayout';
import { SearchOutcome, type SearchResults } from '../../search/SearchOutcome/SearchOutcome';
import { IocTable, type IocTableProps } from '../IocTable/IocTable';

export interface IocResultsProps extends Omit<IocTableProps, 'rows'> {
  paging: Pick<PaginationProps, 'page' | 'size' | 'onPageChange'>;
  results: SearchResults<Matches<IocRow>>;
}

/** The stored indicators that a query finds, such as one with a wildcard. */
export function IocResults({ results, paging, ...rights }: IocResultsProps): ReactElement {
  const t = useStrings(iocsStrings);
  return (
    <SearchOutcome results={results}>
      {({ rows, totalCount }) =>
        rows.length > 0 ? (
          <>
            <IocTable rows={rows} {...rights} />
            {totalCount > paging.size && <Pagination {...paging} totalCount={totalCount} />}
          </>
        ) : (
          <Sheet>
            <EmptyState title={t('noMatch')} description={t('noMatchHint')} />
          </Sheet>
        )
      }
    </SearchOutcome>
  );
}
