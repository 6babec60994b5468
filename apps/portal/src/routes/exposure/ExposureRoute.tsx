import {
  useExposureActions,
  useExposureExportUrl,
  useExposureQueue,
  useOwnedProducts,
} from '@farwatch/api-client';
import { readExposureFilters, writeExposureFilters } from '@farwatch/domain';
import { ExposurePage, exposureStrings, useStrings } from '@farwatch/ui';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useNotifier } from '../../notifications/useNotifier';
import { useExplained } from '../../failures/useExplained';

export function ExposureRoute(): ReactElement {
  const t = useStrings(exposureStrings);
  const [params, setParams] = useSearchParams();
  const filters = readExposureFilters((name) => params.get(name));
  const query = useExposureQueue(filters);
  const { triage, recordVisit } = useExposureActions();
  const { toast } = useNotifier();
  const explained = useExplained();
  useEffect(() => {
    // If this fails the same rows are marked again next time, which loses nothing.
    if (query.dataUpdatedAt > 0) recordVisit().catch(() => {});
  }, [query.dataUpdatedAt, recordVisit]);
  return (
    <ExposurePage
      queue={useLoadable(query)}
      products={useOwnedProducts().data}
      filters={filters}
      onFiltersChange={(next) => setParams(writeExposureFilters(next))}
      exportUrl={useExposureExportUrl(filters)}
      onTriage={async (cveId, changes) => {
        await explained(triage(cveId, changes));
        // The row may have left the queue.
        if (changes.status)
          toast('success', t('saved', { cveId, status: t(`statuses.${changes.status}`) }));
      }}
    />
  );
}
