import {
  clearFilters,
  isFiltered,
  isSameFilter,
  refineList,
  type Facet,
  type Filter,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { listsStrings, useStrings } from '../../../i18n';
import { Button, ChipRow, RemovableChip } from '../../../primitives';
import { useDatesLabel } from '../DateFilter/useDatesLabel';
import { useFilterWording } from '../filterWording';
import type { ListControl } from '../listControl';

export interface AppliedFiltersProps {
  list: ListControl;
  /** They have the labels of values that the URL holds bare. */
  facets?: readonly Facet[];
}

export function AppliedFilters({
  list: { state, onChange },
  facets = [],
}: AppliedFiltersProps): ReactElement | null {
  const t = useStrings(listsStrings);
  const { nameOf, valueOf } = useFilterWording(state.kind);
  const dates = useDatesLabel(state.dates);
  if (!isFiltered(state)) return null;

  const known = facets.flatMap(({ key, values }) => values.map((value) => ({ key, ...value })));
  const labelOf = (filter: Filter): string =>
    valueOf(known.find((value) => isSameFilter(value, filter)) ?? filter);
  const remove = (removed: Filter): void =>
    onChange(refineList(state, { filters: state.filters.filter((filter) => filter !== removed) }));

  return (
    <ChipRow role="group" aria-label={t('appliedFilters')}>
      {state.dates !== 'ALL_TIME' && (
        <RemovableChip onRemove={() => onChange(refineList(state, { dates: 'ALL_TIME' }))}>
          {t('appliedFilter', { name: t('dates.label'), value: dates })}
        </RemovableChip>
      )}
      {state.filters.map((filter) => (
        <RemovableChip key={`${filter.key}:${filter.value}`} onRemove={() => remove(filter)}>
          {t('appliedFilter', { name: nameOf(filter.key), value: labelOf(filter) })}
        </RemovableChip>
      ))}
      <Button variant="quiet" size="small" onPress={() => onChange(clearFilters(state))}>
        {t('clearFilters')}
      </Button>
    </ChipRow>
  );
}
