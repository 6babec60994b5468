import type { KeyboardEvent } from 'react';
import { useLocale } from 'react-aria-components';

/**
 * The keyboard of a tab list. React Aria's own insists on a selected tab, and the combined
 * search page has none.
 */
export function useTabKeys(): (event: KeyboardEvent<HTMLElement>, close?: () => void) => void {
  const forward = useLocale().direction === 'rtl' ? -1 : 1;
  return (event, close) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const tab = event.currentTarget;
    const tabs = [...(tab.parentElement?.children ?? [])] as HTMLElement[];
    const index = tabs.indexOf(tab);
    const focus = (position: number): void => tabs.at(position % tabs.length)?.focus();
    const actions: Partial<Record<string, () => void>> = {
      ArrowRight: () => focus(index + forward),
      ArrowLeft: () => focus(index - forward),
      Home: () => focus(0),
      End: () => focus(-1),
      ' ': () => tab.click(),
      Delete:
        close &&
        (() => {
          focus(index === tabs.length - 1 ? index - 1 : index + 1);
          close();
        }),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };
}
