import { useState, type KeyboardEvent } from 'react';
import type { Suggestion } from './suggestions';

interface Options {
  readonly suggestions: readonly Suggestion[];
  readonly isOpen: boolean;
  readonly setOpen: (isOpen: boolean) => void;
  readonly onChoose: (suggestion: Suggestion) => void;
}

interface SuggestionKeys {
  /** -1 while the user is in the text, where Enter searches. */
  readonly activeIndex: number;
  readonly deactivate: () => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

const keyOf = ({ group, text, detail }: Suggestion): string => `${group} ${text} ${detail}`;

// React Aria's ComboBox replaces the whole text and hides the rest of the page from readers,
// while this completes one word of a query and leaves the bar's buttons within reach.
export function useSuggestionKeys({
  suggestions,
  isOpen,
  setOpen,
  onChoose,
}: Options): SuggestionKeys {
  // Not an index: values that arrive late must not change which option is active.
  const [activeKey, setActiveKey] = useState<string | null>(null);
  const activeIndex = isOpen ? suggestions.findIndex((one) => keyOf(one) === activeKey) : -1;
  const deactivate = (): void => setActiveKey(null);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const active = suggestions[activeIndex];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const above = (activeIndex < 0 ? suggestions.length : activeIndex) - 1;
      const next = suggestions[event.key === 'ArrowDown' ? activeIndex + 1 : above];
      setOpen(true);
      setActiveKey(next ? keyOf(next) : null);
    } else if (event.key === 'Enter' && active) {
      event.preventDefault();
      deactivate();
      onChoose(active);
    } else if (event.key === 'Escape') {
      setOpen(false);
      deactivate();
    }
  }
  return { activeIndex, deactivate, onKeyDown };
}
