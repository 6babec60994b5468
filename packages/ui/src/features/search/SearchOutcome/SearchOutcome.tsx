import type { Loadable, SearchProblem, Withheld } from '@farwatch/domain';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { searchStrings, shellStrings, useStrings } from '../../../i18n';
import { EmptyState, ErrorState, Notice } from '../../../patterns';
import { Skeleton } from '../../../primitives';
import { appearsLate } from '../../../primitives/Skeleton/Skeleton';
import { Row, Sheet } from '../../lists/rowLayout';
import { SearchProblemText } from '../SearchProblemText/SearchProblemText';

/** A search that cannot run says why, in place of its results. */
export type SearchResults<T> =
  | Loadable<T>
  | { readonly status: 'invalid'; readonly problem: SearchProblem; readonly term: string }
  | { readonly status: 'withheld'; readonly withheld: Withheld };

export interface SearchOutcomeProps<T> {
  results: SearchResults<T>;
  children: (data: T) => ReactNode;
}

const Placeholder = styled(Sheet)`
  ${appearsLate}
`;
const advance = keyframes`
  to { inline-size: 90%; }
`;
const Current = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: inherit;

  &[aria-busy='true']::before {
    content: '';
    position: absolute;
    inset-block-start: -4px;
    inline-size: 0;
    block-size: 2px;
    background: var(--fw-accent);
    animation: ${advance} 4s 150ms cubic-bezier(0, 0.8, 0.2, 1) forwards;
  }
`;

export function SearchOutcome<T>({ results, children }: SearchOutcomeProps<T>): ReactElement {
  const t = useStrings(searchStrings);
  const shell = useStrings(shellStrings);
  switch (results.status) {
    case 'withheld':
      return (
        <Sheet>
          <EmptyState icon={<Lock />} title={shell(`withheld.${results.withheld}`)} />
        </Sheet>
      );
    case 'invalid':
      return (
        <Notice tone="error">
          <SearchProblemText problem={results.problem} term={results.term} />
        </Notice>
      );
    case 'error':
      return (
        <Sheet>
          <ErrorState title={t('failed')} message={results.message} onRetry={results.retry} />
        </Sheet>
      );
    case 'loading':
      return (
        <Placeholder>
          {[0, 1, 2, 3].map((row) => (
            <Row as="div" key={row} aria-hidden={row > 0}>
              <Skeleton lines={4} height={14} />
            </Row>
          ))}
        </Placeholder>
      );
    case 'ready':
      return <Current aria-busy={results.isRefreshing}>{children(results.data)}</Current>;
  }
}
