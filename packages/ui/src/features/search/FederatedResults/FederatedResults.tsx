import {
  IOC_WORD_LIMITS,
  isIocListCut,
  paths,
  SEARCH_SECTIONS,
  sectionsFound,
  type FederatedMatches,
  type Search,
  type SearchSection,
} from '@farwatch/domain';
import { Search as SearchIcon } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, searchStrings, useStrings } from '../../../i18n';
import { EmptyState, Notice } from '../../../patterns';
import { Button, Heading, Text } from '../../../primitives';
import { ellipsis } from '../../../theme';
import { Sheet } from '../../lists/rowLayout';
import { EXAMPLES } from '../ExampleSearches/examples';
import { ExampleSearches } from '../ExampleSearches/ExampleSearches';
import { oneColumn, ResultsColumn, TitleRow } from '../pageLayout';
import { SearchOutcome, type SearchResults } from '../SearchOutcome/SearchOutcome';
import { ResultSection, type RowRights } from './ResultSection';
import { ResultTypes } from './ResultTypes';

export interface FederatedResultsProps extends Partial<RowRights> {
  /** Empty before the first search. */
  term: string;
  /** Those that the user may read. @default all */
  sections?: readonly SearchSection[];
  results: SearchResults<FederatedMatches>;
  onSearch: (search: Search) => void;
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: 184px minmax(0, 1fr);
  gap: var(--fw-space-12) var(--fw-space-24);

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: inherit;
  }

  @media ${oneColumn} {
    grid-template-columns: minmax(0, 1fr);
  }
`;
const Summary = styled(Text)`
  ${ellipsis}
  flex: 1 1 240px;
`;

function NotYetSearched({ onSearch }: Pick<FederatedResultsProps, 'onSearch'>): ReactElement {
  const t = useStrings(searchStrings);
  return (
    <EmptyState
      level={1}
      icon={<SearchIcon />}
      title={t('federated.start')}
      description={t('federated.startHint')}
      action={
        <ExampleSearches
          examples={EXAMPLES.all}
          onChoose={(term) => onSearch({ scope: 'all', term })}
        />
      }
    />
  );
}

/** The first few results of every section, with each section's count beside them. */
export function FederatedResults({
  term,
  sections = SEARCH_SECTIONS,
  results,
  onSearch,
  canViewEvents = false,
  contactHref = paths.serviceRequest,
  ...otherRights
}: FederatedResultsProps): ReactElement {
  const t = useStrings(searchStrings);
  const lists = useStrings(listsStrings);
  const id = useId();
  const rights = { canViewEvents, contactHref, ...otherRights };
  if (term === '') return <NotYetSearched onSearch={onSearch} />;

  const matches = results.status === 'ready' ? results.data : undefined;
  const found = matches ? sectionsFound(matches, sections) : [];
  const count = found.reduce((sum, section) => sum + (matches?.[section].totalCount ?? 0), 0);
  const isCurrent = results.status === 'ready' && !results.isRefreshing;
  const show = (section: SearchSection): void => {
    const heading = document.getElementById(id + section);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: 'start' });
  };

  return (
    <ResultsColumn>
      <TitleRow>
        <Heading level={1} size="medium">
          {t('federated.title')}
        </Heading>
        <Summary role="status" tone="muted">
          {isCurrent && t('federated.summary', { count, term })}
        </Summary>
      </TitleRow>
      <Columns>
        <ResultTypes {...{ sections, matches }} onChoose={show} />
        <div>
          {isIocListCut({ scope: 'all', term }) && (
            <Notice
              tone="warning"
              action={
                <Button size="small" onPress={() => onSearch({ scope: 'iocs', term })}>
                  {t('searchAllIocs')}
                </Button>
              }
            >
              {t('iocListCut', { limit: IOC_WORD_LIMITS.inScopeAll })}
            </Notice>
          )}
          <SearchOutcome results={results}>
            {(data) =>
              found.length === 0 ? (
                <Sheet>
                  <EmptyState title={lists('empty.noMatch')} description={lists('empty.hint')} />
                </Sheet>
              ) : (
                found.map((section) => (
                  <ResultSection
                    key={section}
                    id={id + section}
                    matches={data}
                    {...{ section, term, rights, onSearch }}
                  />
                ))
              )
            }
          </SearchOutcome>
        </div>
      </Columns>
    </ResultsColumn>
  );
}
