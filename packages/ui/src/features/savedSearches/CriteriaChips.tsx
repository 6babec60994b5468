import type { ListKind, SearchCriteria } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { listsStrings, useStrings } from '../../i18n';
import { Chip, ChipRow } from '../../primitives';
import { useDatesLabel } from '../lists/DateFilter/useDatesLabel';
import { useFilterWording } from '../lists/filterWording';

/** The dates and filters that a search keeps. */
export function CriteriaChips({
  search: { kind, dates, filters },
}: {
  search: SearchCriteria & { readonly kind: ListKind };
}): ReactElement {
  const t = useStrings(listsStrings);
  const { nameOf, valueOf } = useFilterWording(kind);
  return (
    <ChipRow>
      <Chip>{t('appliedFilter', { name: t('dates.label'), value: useDatesLabel(dates) })}</Chip>
      {filters.map((filter) => (
        <Chip key={`${filter.key}:${filter.value}`}>
          {t('appliedFilter', { name: nameOf(filter.key), value: valueOf(filter) })}
        </Chip>
      ))}
    </ChipRow>
  );
}
