import { IOC_WORD_LIMITS, type IocRow, type Matches } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { Heading, Text } from '../../../primitives';
import { Pagination, type PaginationProps } from '../../lists/Pagination/Pagination';
import { Sheet } from '../../lists/rowLayout';
import { EXAMPLES } from '../../search/ExampleSearches/examples';
import { ExampleSearches } from '../../search/ExampleSearches/ExampleSearches';
import { ResultsColumn, TitleRow } from '../../search/pageLayout';
import { SearchOutcome, type SearchResults } from '../../search/SearchOutcome/SearchOutcome';
import { AREA_ICONS } from '../../shell/areaIcons';
import { IocTable, type IocTableProps } from '../IocTable/IocTable';

export interface IocResultsProps extends Omit<IocTableProps, 'rows'> {
  paging: Pick<PaginationProps, 'page' | 'size' | 'onPageChange'>;
  /** Null before the first search. */
  results: SearchResults<Matches<IocRow>> | null;
  onExample: (term: string) => void;
}

export function IocResults({
  results,
  paging,
  onExample,
  ...rights
}: IocResultsProps): ReactElement {
  const t = useStrings('iocs');
  const lists = useStrings('lists');
  return (
    <ResultsColumn>
      <TitleRow>
        <Heading level={1} size="medium">
          {t('title')}
        </Heading>
        <Text role="status" tone="muted">
          {results?.status === 'ready' && lists('count', { count: results.data.totalCount })}
        </Text>
      </TitleRow>
      {results ? (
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
      ) : (
        <Sheet>
          <EmptyState
            icon={AREA_ICONS.iocs}
            title={t('start')}
            description={t('startHint', { limit: IOC_WORD_LIMITS.most })}
            action={<ExampleSearches examples={EXAMPLES.iocs} onChoose={onExample} />}
          />
        </Sheet>
      )}
    </ResultsColumn>
  );
}
