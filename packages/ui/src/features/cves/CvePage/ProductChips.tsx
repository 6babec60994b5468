import {
  hasFilter,
  initialListState,
  listPath,
  refineList,
  type Filter,
  type ListState,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { Chip, ChipRow } from '../../../primitives';
import { useFilterWording } from '../../lists/filterWording';
import { TextButton } from '../../lists/rowLayout';
import { HighlightedText } from '../../search/HighlightedText/HighlightedText';

/** The first page of `search`, with those of the filters that it lacks. */
export function cveListWith(filters: readonly Filter[], search?: ListState): string {
  const state = search ?? initialListState('cves');
  const added = filters.filter((filter) => !hasFilter(state.filters, filter));
  const change = added.length > 0 ? { filters: [...state.filters, ...added] } : {};
  return listPath('cves', refineList(state, change));
}

const More = styled(TextButton)`
  min-block-size: 24px;
  padding-inline: var(--fw-space-4);
  font: var(--fw-font-meta);
`;

/** Vendors or products, each a link that adds its filter to `search`. */
export function ProductChips({
  filters,
  search,
  limit,
}: {
  filters: readonly Filter[];
  search?: ListState;
  limit: number;
}): ReactElement {
  const t = useStrings(listsStrings);
  const { valueOf } = useFilterWording('cves');
  const [isOpen, setOpen] = useState(false);
  return (
    <ChipRow>
      {filters.slice(0, isOpen ? undefined : limit).map((filter) => (
        <Chip key={filter.value} href={cveListWith([filter], search)}>
          <HighlightedText text={valueOf(filter)} highlights={[]} />
        </Chip>
      ))}
      {filters.length > limit && (
        <More aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('showFewer') : t('more', { count: filters.length - limit })}
        </More>
      )}
    </ChipRow>
  );
}
