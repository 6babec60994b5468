import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../i18n';
import { useCitedAnchor } from '../../patterns';
import { TextButton } from './rowLayout';

const Toggle = styled(TextButton)`
  min-block-size: 24px;
  font: var(--fw-font-table);

  @media print {
    color: var(--fw-text-muted);
  }
`;

/** The first of a long list, and the control that shows the rest when there is any. */
export function useFolded<Item>(
  items: readonly Item[],
  limit: number,
): { shown: readonly Item[]; toggle: ReactElement | null } {
  const t = useStrings(listsStrings);
  // A citation may point past the fold.
  const [isOpen, setOpen] = useState(useCitedAnchor().startsWith('fact-'));
  if (items.length <= limit + 1) return { shown: items, toggle: null };
  return {
    shown: isOpen ? items : items.slice(0, limit),
    toggle: (
      <Toggle aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? t('showFewer') : t('showMore', { count: items.length - limit })}
      </Toggle>
    ),
  };
}
