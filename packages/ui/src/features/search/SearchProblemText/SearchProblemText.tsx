import type { QueryProblem, SearchProblem, Span } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { searchStrings, useStrings } from '../../../i18n';
import { Text } from '../../../primitives';

export interface SearchProblemTextProps {
  problem: SearchProblem;
  /** The text that the problem's span counts in. */
  term: string;
}

const CONTEXT = 48;
const ELLIPSIS = '…';

const Root = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-4);
  text-align: start;

  strong {
    font-weight: 600;
  }
`;
const Typed = styled.code`
  padding-block: var(--fw-space-4);
  padding-inline: var(--fw-space-8);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
  font: var(--fw-font-mono);
  white-space: pre-wrap;
  overflow-wrap: anywhere;

  mark {
    padding-inline: 2px;
    border-radius: 2px;
    background: var(--fw-critical-fill);
    color: var(--fw-critical-text);
  }
`;

function Place({ term, span: { start, end } }: { term: string; span: Span }): ReactElement {
  const head = (text: string): string =>
    text.length > CONTEXT ? text.slice(0, CONTEXT) + ELLIPSIS : text;
  return (
    <Typed dir="auto">
      {start > CONTEXT && ELLIPSIS}
      {term.slice(Math.max(0, start - CONTEXT), start)}
      <mark>{head(term.slice(start, end)) || ' '}</mark>
      {head(term.slice(end))}
    </Typed>
  );
}

function Cause({ problem, term }: { problem: QueryProblem; term: string }): ReactElement {
  const t = useStrings(searchStrings);
  const { code, field, limit, span, validFields } = problem;
  const isWholeTextAtFault = code === 'tooManyIocs' || code === 'tooLong';
  return (
    <>
      <span>{t(`causes.${code}`, { field, limit, count: limit })}</span>
      {!isWholeTextAtFault && <Place term={term} span={span} />}
      {validFields && (
        <Text size="meta">{t('validFields', { fields: validFields.join(', ') })}</Text>
      )}
    </>
  );
}

/** The message, then the cause, then the place in the typed text. */
export function SearchProblemText({ problem, term }: SearchProblemTextProps): ReactElement {
  const t = useStrings(searchStrings);
  if (problem.code === 'tooShort') return <>{t('problems.tooShort')}</>;
  const { code, limit } = problem;
  const message = code === 'tooManyIocs' || code === 'badDate' ? code : 'invalid';
  return (
    <Root>
      <strong>{t(`problems.${message}`, { limit })}</strong>
      <Cause problem={problem} term={term} />
    </Root>
  );
}
