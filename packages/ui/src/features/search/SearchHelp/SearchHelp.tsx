import {
  IOC_WORD_LIMITS,
  isListKind,
  SEARCH_FIELDS,
  type ListKind,
  type SearchScope,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { searchStrings, useStrings } from '../../../i18n';
import { ChipRow, Disclosure, Heading, Text } from '../../../primitives';
import { EXAMPLES } from '../ExampleSearches/examples';
import { ExampleSearches } from '../ExampleSearches/ExampleSearches';
import { useFieldDescription } from '../useFieldDescription';

export interface SearchHelpProps {
  scope: SearchScope;
  /** Those that the user may search. Scope All lists the fields of each. */
  scopes: readonly SearchScope[];
  onExample: (term: string) => void;
}

const OPERATORS = [
  ['and', 'a AND b'],
  ['or', 'a OR b'],
  ['not', 'a AND NOT b'],
  ['brackets', '(a OR b) AND c'],
  ['phrase', '"a b"'],
  ['wildcards', 'ransom* apt2?'],
  ['ranges', '>=7 [7 TO 9]'],
] as const;

const Root = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  inline-size: 520px;
  max-inline-size: 100%;

  > h3 {
    margin-block-start: var(--fw-space-8);
  }
`;
const Terms = styled.dl`
  display: grid;
  grid-template-columns: min(180px, 52%) minmax(0, 1fr);
  gap: 2px var(--fw-space-8);
  margin: 0;
  font: var(--fw-font-table);

  div {
    display: contents;
  }

  dt {
    font: var(--fw-font-mono);
    overflow-wrap: anywhere;
  }

  dd {
    margin: 0;
    color: var(--fw-text-muted);
  }
`;

function Glossary({ entries }: { entries: readonly (readonly [string, string])[] }): ReactElement {
  return (
    <Terms>
      {entries.map(([term, meaning]) => (
        <div key={term}>
          <dt>
            <bdi dir="ltr">{term}</bdi>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </Terms>
  );
}

function Fields({ section }: { section: ListKind | 'iocs' }): ReactElement {
  const describe = useFieldDescription();
  return (
    <Glossary entries={SEARCH_FIELDS[section].map(({ name }) => [name, describe(section, name)])} />
  );
}

export function SearchHelp({ scope, scopes, onExample }: SearchHelpProps): ReactElement {
  const t = useStrings(searchStrings);
  const sections = scopes.filter(isListKind).filter((section) => section !== 'myReports');
  return (
    <Root>
      <Heading level={2} size="small">
        {t('help.title', { scope: t(`scopes.${scope}`) })}
      </Heading>
      <Text as="p" size="table" tone="muted">
        {t(`help.${isListKind(scope) ? 'list' : scope}`, { count: IOC_WORD_LIMITS.most })}
      </Text>
      {scope !== 'aiSearch' && (
        <>
          <Heading level={3}>{t('help.examples')}</Heading>
          <ChipRow>
            <ExampleSearches examples={EXAMPLES[scope]} onChoose={onExample} />
          </ChipRow>
          {scope !== 'iocs' && (
            <>
              <Heading level={3}>{t('help.operators')}</Heading>
              <Glossary entries={OPERATORS.map(([id, form]) => [form, t(`operators.${id}`)])} />
            </>
          )}
          <Heading level={3}>{t('help.fields')}</Heading>
          {scope === 'all' ? (
            <div>
              {sections.map((section, index) => (
                <Disclosure
                  key={section}
                  level={4}
                  title={t(`scopes.${section}`)}
                  defaultExpanded={index === 0}
                >
                  <Fields section={section} />
                </Disclosure>
              ))}
            </div>
          ) : (
            <Fields section={scope} />
          )}
        </>
      )}
    </Root>
  );
}
