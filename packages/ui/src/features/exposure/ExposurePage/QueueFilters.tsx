import { EXPOSURE_STATUS_FILTERS } from '@farwatch/domain';
import type { ExposureFilters, ExposureQueue, OwnedProduct } from '@farwatch/domain';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { exposureStrings, useStrings } from '../../../i18n';
import { ButtonLink, RemovableChip, Select, Text } from '../../../primitives';
import { narrow } from '../../../theme';
import { CountTile, CountTiles } from '../../lists/countTiles';
import { useDatesLabel } from '../../lists/DateFilter/useDatesLabel';
import { Controls } from '../../../patterns/forms/formLayout';

interface QueueFiltersProps {
  queue: ExposureQueue;
  products: readonly OwnedProduct[];
  filters: ExposureFilters;
  onChange: (changes: Partial<ExposureFilters>) => void;
  exportUrl: string;
}

const ANY = 'any';

const Tile = styled(CountTile)`
  font: var(--fw-font-table);

  strong {
    color: var(--fw-text);
    font: var(--fw-font-title);
    font-variant-numeric: tabular-nums;
  }

  &[data-urgent='true'] strong {
    color: var(--fw-danger);
  }
`;
const Filter = styled.div`
  flex: 1 1 160px;
  min-inline-size: 0;
  max-inline-size: 200px;

  @media ${narrow} {
    max-inline-size: none;

    &:first-child {
      flex-basis: 100%;
    }
  }
`;
const Since = styled(Text)`
  flex: 1 1 200px;
`;

export function QueueFilters({
  queue,
  products,
  filters,
  onChange,
  exportUrl,
}: QueueFiltersProps): ReactElement {
  const t = useStrings(exposureStrings);
  const { from = null, to = null } = filters;
  const dates = useDatesLabel({ from, to });
  const exposed = products
    .filter(({ id, exposureCount }) => exposureCount > 0 || id === filters.product)
    .map(({ id, match, name, version }) => ({
      id,
      label: `${match?.label ?? name} ${version ?? ''}`,
    }));
  const owners = queue.colleagues.map(({ id, name }) => ({ id, label: name }));
  return (
    <>
      <CountTiles role="group" aria-label={t('views.label')}>
        {queue.counts.map(({ view, count }) => (
          <Tile
            key={view}
            data-urgent={view === 'KEV' && count > 0}
            isSelected={view === filters.view}
            onChange={() => onChange({ view })}
          >
            <strong>{t('number', { value: count })}</strong> {t(`views.${view}`)}
          </Tile>
        ))}
      </CountTiles>
      <Controls>
        <Filter>
          <Select
            label={t('status')}
            isLabelHidden
            options={EXPOSURE_STATUS_FILTERS.map((id) => ({ id, label: t(`statuses.${id}`) }))}
            value={filters.status}
            onChange={(status) => onChange({ status })}
          />
        </Filter>
        <Filter>
          <Select
            label={t('owner')}
            isLabelHidden
            options={[
              { id: ANY, label: t('anyOwner') },
              { id: 'none', label: t('unassigned') },
              ...owners,
            ]}
            value={filters.owner ?? ANY}
            onChange={(id) => onChange({ owner: id === ANY ? null : id })}
          />
        </Filter>
        <Filter>
          <Select
            label={t('product')}
            isLabelHidden
            options={[{ id: ANY, label: t('anyProduct') }, ...exposed]}
            value={filters.product ?? ANY}
            onChange={(id) => onChange({ product: id === ANY ? null : id })}
          />
        </Filter>
        {(from ?? to) && (
          <RemovableChip onRemove={() => onChange({ from: null, to: null })}>
            {t('changedWithin', { dates })}
          </RemovableChip>
        )}
        <Since size="meta" tone="muted">
          {queue.lastVisitAt
            ? t('lastVisit', { day: queue.lastVisitAt.slice(0, 10) })
            : t('firstVisit')}
        </Since>
        {queue.totalCount > 0 && (
          <ButtonLink href={exportUrl} download>
            <Download />
            {t('download')}
          </ButtonLink>
        )}
      </Controls>
    </>
  );
}
