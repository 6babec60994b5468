import { History, Tag, TextCursorInput } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { searchStrings, useStrings } from '../../../i18n';
import { ellipsis, optionRow, overlaySurface } from '../../../theme';
import { underBox } from './GlobalSearchBar.styles';
import type { Suggestion } from './suggestions';

interface SuggestionListProps {
  /** An option's id is this, a dash and its index. */
  id: string;
  suggestions: readonly Suggestion[];
  activeIndex: number;
  onChoose: (suggestion: Suggestion) => void;
}

const ICONS = { fields: <TextCursorInput />, values: <Tag />, recent: <History /> };

const List = styled.div`
  ${overlaySurface}
  ${underBox}
  max-block-size: calc(100dvh - 120px);
  padding: var(--fw-space-4);
  overflow-y: auto;
`;
const GroupName = styled.div`
  padding-block: var(--fw-space-4);
  padding-inline: var(--fw-space-8);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
`;
const Option = styled.div`
  ${optionRow}

  &:hover {
    background: var(--fw-hover);
  }

  > svg {
    color: var(--fw-text-muted);
  }

  > bdi {
    ${ellipsis}
  }

  > span {
    ${ellipsis}
    flex: 1 9999 auto;
    min-inline-size: 64px;
    color: var(--fw-text-muted);
    font: var(--fw-font-meta);
    text-align: end;
  }
`;

export function SuggestionList({
  id,
  suggestions,
  activeIndex,
  onChoose,
}: SuggestionListProps): ReactElement {
  const t = useStrings(searchStrings);
  const groups = [...new Set(suggestions.map(({ group }) => group))];
  useEffect(() => {
    document.getElementById(`${id}-${activeIndex}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, activeIndex]);
  return (
    // A press here must not take the focus from the text box.
    <List
      id={id}
      role="listbox"
      aria-label={t('suggestions.label')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {groups.map((group) => (
        <div key={group} role="group" aria-label={t(`suggestions.${group}`)}>
          <GroupName aria-hidden>{t(`suggestions.${group}`)}</GroupName>
          {suggestions.map(
            (suggestion, index) =>
              suggestion.group === group && (
                <Option
                  key={index}
                  id={`${id}-${index}`}
                  role="option"
                  aria-selected={index === activeIndex}
                  data-selected={index === activeIndex || undefined}
                  onClick={() => onChoose(suggestion)}
                >
                  {ICONS[group]}
                  <bdi>{suggestion.text}</bdi> <span>{suggestion.detail}</span>
                </Option>
              ),
          )}
        </div>
      ))}
    </List>
  );
}
