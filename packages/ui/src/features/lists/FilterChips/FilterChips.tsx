import {
  hasFilter,
  listPath,
  toggleFilter,
  type Filter,
  type Highlight,
  type ListKind,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { Chip, ChipRow, ToggleChip } from '../../../primitives';
import { HighlightedText, matchesFirst } from '../../search/HighlightedText/HighlightedText';
import { useFilterWording } from '../filterWording';
import type { ListControl } from '../listControl';
import { TextButton } from '../rowLayout';

export interface FilterChipsProps {
  /** The list that the filters are for. */
  kind: ListKind;
  filters: readonly Filter[];
  /** With it a chip toggles its filter. Without, it links to the filtered list. */
  list?: ListControl;
  /** Where a chip that is a link leads, in place of the list with its filter alone. */
  hrefOf?: (filter: Filter) => string;
  highlights?: readonly Highlight[];
  /** How many show until the reader asks for the rest. @default 6 */
  limit?: number;
}

const More = styled(TextButton)`
  min-block-size: 24px;
  padding-inline: var(--fw-space-4);
  font: var(--fw-font-meta);
`;

export function FilterChips({
  kind,
  filters,
  list,
  hrefOf = (filter) => listPath(kind, { filters: [filter] }),
  highlights = [],
  limit = 6,
}: FilterChipsProps): ReactElement | null {
  const t = useStrings(listsStrings);
  const { valueOf } = useFilterWording(kind);
  const [isOpen, setOpen] = useState(false);
  if (filters.length === 0) return null;
  const shown = matchesFirst(filters, valueOf, highlights).slice(0, isOpen ? undefined : limit);
  return (
    <ChipRow>
      {shown.map((filter) => {
        const key = `${filter.key}:${filter.value}`;
        const text = <HighlightedText text={valueOf(filter)} highlights={highlights} />;
        return list ? (
          <ToggleChip
            key={key}
            isSelected={hasFilter(list.state.filters, filter)}
            onChange={() => list.onChange(toggleFilter(list.state, filter))}
          >
            {text}
          </ToggleChip>
        ) : (
          <Chip key={key} href={hrefOf(filter)}>
            {text}
          </Chip>
        );
      })}
      {filters.length > limit && (
        <More aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('showFewer') : t('more', { count: filters.length - limit })}
        </More>
      )}
    </ChipRow>
  );
}
