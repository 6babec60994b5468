import {
  completionAt,
  isIocListCut,
  SEARCH_SCOPES,
  type FacetValue,
  type Search,
  type SearchProblem,
  type SearchScope,
} from '@farwatch/domain';
import { Search as SearchIcon, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { searchStrings, useStrings } from '../../../i18n';
import { IconButton } from '../../../primitives';
import { BarMessage } from './BarMessage';
import { Box, Form, Input, ScopeSelect } from './GlobalSearchBar.styles';
import { HelpButton } from './HelpButton';
import { SuggestionList } from './SuggestionList';
import { useSuggestions, type Suggestion } from './suggestions';
import { useSearchText } from './useSearchText';
import { useSuggestionKeys } from './useSuggestionKeys';

/** The field whose value is being typed, and as much of the value as there is. */
export interface ValuePrefix {
  readonly field: string;
  readonly prefix: string;
}

export interface GlobalSearchBarProps {
  /** The chosen scope and the typed text. Without it, the bar keeps them itself. */
  search?: Search;
  /** Those that the user may search. @default all */
  scopes?: readonly SearchScope[];
  /** Why the last submission was refused. */
  problem?: SearchProblem | null;
  /** The search ran and failed, and its page says why. @default false */
  hasFailed?: boolean;
  recent?: readonly Search[];
  /** The answer to the last `onValuePrefixChange`. */
  values?: readonly FacetValue[];
  /** Keep its identity stable. */
  onValuePrefixChange?: (wanted: ValuePrefix | null) => void;
  onTermChange?: (term: string) => void;
  onScopeChange?: (scope: SearchScope) => void;
  /** Given what is typed, or the recent search or example that was chosen. */
  onSubmit: (search: Search) => void;
  onClear?: () => void;
}

export function GlobalSearchBar(props: GlobalSearchBarProps): ReactElement {
  const { scopes = SEARCH_SCOPES, problem, recent = [], values = [], onValuePrefixChange } = props;
  const { search, ...change } = useSearchText(props, scopes);
  const { scope, term } = search;
  const t = useStrings(searchStrings);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [caret, setCaret] = useState(0);
  const [isSuggesting, setSuggesting] = useState(false);
  // The message covers the page, so it goes when the user turns elsewhere. The red stays.
  const [isAttended, setAttended] = useState(true);

  const isQuery = scope !== 'aiSearch' && scope !== 'iocs';
  const completion = isQuery ? completionAt({ text: term, caret }, scope) : null;
  const suggestions = useSuggestions({ search, completion, values, recent });
  const isCut = isSuggesting && isIocListCut(search);
  const isOpen = isSuggesting && !problem && !isCut && suggestions.length > 0;
  const hasMessage = isCut || (Boolean(problem) && isAttended);
  const isInvalid = Boolean(problem) || props.hasFailed;

  const wanted = isSuggesting && completion?.kind === 'value' ? completion : null;
  const [field, prefix = ''] = [wanted?.field.name, wanted?.prefix];
  useEffect(() => {
    onValuePrefixChange?.(field ? { field, prefix } : null);
  }, [field, prefix, onValuePrefixChange]);

  function submit(chosen = search): void {
    setSuggesting(false);
    setAttended(true);
    change.submit(chosen);
  }

  function choose(suggestion: Suggestion): void {
    if (suggestion.group === 'recent') return submit(suggestion.search);
    const { edit } = suggestion;
    // The new text must be in the box before the caret can be placed in it.
    flushSync(() => change.type(edit.text));
    input.current?.setSelectionRange(edit.caret, edit.caret);
    setCaret(edit.caret);
  }

  const keys = useSuggestionKeys({ suggestions, isOpen, setOpen: setSuggesting, onChoose: choose });

  return (
    <Form
      role="search"
      onFocus={() => setAttended(true)}
      onBlur={({ currentTarget, relatedTarget }) =>
        setAttended(currentTarget.contains(relatedTarget))
      }
      onKeyDown={({ key }) => key === 'Escape' && setAttended(false)}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Box data-invalid={isInvalid || undefined}>
        <ScopeSelect
          label={t('scope')}
          isLabelHidden
          options={scopes.map((one) => ({ id: one, label: t(`scopes.${one}`) }))}
          value={scope}
          onChange={change.chooseScope}
        />
        <Input
          ref={input}
          type="text"
          // An empty box would read left to right, and scramble a Hebrew placeholder.
          dir={term ? 'auto' : undefined}
          role="combobox"
          aria-label={t('term')}
          aria-autocomplete="list"
          aria-expanded={isOpen}
          aria-controls={isOpen ? id : undefined}
          aria-activedescendant={keys.activeIndex < 0 ? undefined : `${id}-${keys.activeIndex}`}
          aria-invalid={isInvalid}
          aria-describedby={hasMessage ? `${id}-message` : undefined}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="search"
          placeholder={t(`placeholders.${scope}`)}
          value={term}
          onChange={({ target }) => {
            change.type(target.value);
            setCaret(target.selectionEnd ?? 0);
            setSuggesting(true);
            keys.deactivate();
          }}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionEnd ?? 0)}
          onClick={() => setSuggesting(true)}
          onFocus={() => setSuggesting(true)}
          onBlur={() => {
            setSuggesting(false);
            keys.deactivate();
          }}
          onKeyDown={keys.onKeyDown}
        />
        <IconButton
          label={t('clear')}
          size="small"
          onPress={() => {
            change.clear();
            input.current?.focus();
            setSuggesting(false);
          }}
        >
          <X />
        </IconButton>
        <IconButton label={t('search')} size="small" variant="primary" type="submit">
          <SearchIcon />
        </IconButton>
        {isOpen && (
          <SuggestionList
            {...{ id, suggestions }}
            activeIndex={keys.activeIndex}
            onChoose={choose}
          />
        )}
        {hasMessage && <BarMessage id={`${id}-message`} {...{ problem, term }} />}
      </Box>
      <HelpButton
        {...{ scope, scopes }}
        onExample={(example) => submit({ scope, term: example })}
      />
    </Form>
  );
}
