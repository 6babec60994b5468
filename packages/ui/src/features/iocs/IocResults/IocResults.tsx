import type { IocRow, Matches } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { iocPasteStrings, iocsStrings, useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { Text } from '../../../primitives';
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
  const paste = useStrings(iocPasteStrings);
  return (
    <SearchOutcome results={results}>
      {({ rows, totalCount }) =>
        rows.length > 0 ? (
          <>
            <IocTable rows={rows} {...rights} />
            <Text as="p" size="meta" tone="muted">
              {paste('derived')}
            </Text>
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
