import {
  EXPOSURE_PAGE_SIZE,
  paths,
  readExposureFilters,
  writeExposureFilters,
} from '@farwatch/domain';
import type { ExposureFilters, ExposureQueue, Loadable, OwnedProduct } from '@farwatch/domain';
import { PackageSearch, ShieldCheck } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { exposureStrings, useStrings } from '../../../i18n';
import { EmptyState, Loaded, Notice } from '../../../patterns';
import { Button, ButtonLink, Link, Skeleton, VisuallyHidden } from '../../../primitives';
import { Pagination } from '../../lists/Pagination/Pagination';
import { PanelStack } from '../../lists/panelParts';
import { Sheet } from '../../lists/rowLayout';
import { ExposureFrame } from '../exposureLayout';
import { ExposureRow } from '../ExposureRow/ExposureRow';
import type { TriageProps } from '../ExposureRow/TriageControls';
import { QueueFilters } from './QueueFilters';

export interface ExposurePageProps extends Pick<TriageProps, 'onTriage'> {
  queue: Loadable<ExposureQueue>;
  /** Absent until they have loaded. */
  products?: readonly OwnedProduct[];
  filters: ExposureFilters;
  onFiltersChange: (filters: ExposureFilters) => void;
  /** The whole filtered queue as CSV. */
  exportUrl: string;
}

function NoRows({ filters, onFiltersChange }: ExposurePageProps): ReactElement {
  const t = useStrings(exposureStrings);
  if (Object.keys(writeExposureFilters(filters)).length === 0)
    return <EmptyState icon={<ShieldCheck />} title={t('clear')} description={t('clearHint')} />;
  const clear = (): void => onFiltersChange(readExposureFilters(() => null));
  return (
    <EmptyState
      title={t('noMatch')}
      action={<Button onPress={clear}>{t('clearFilters')}</Button>}
    />
  );
}

/** The queue of CVEs that affect the viewer's organisation. */
export function ExposurePage(props: ExposurePageProps): ReactElement {
  const t = useStrings(exposureStrings);
  const { products, filters, onFiltersChange, exportUrl, onTriage } = props;
  const top = useRef<HTMLDivElement>(null);
  const unmatched = products?.filter(({ match }) => !match).length ?? 0;
  const turn = (page: number): void => {
    onFiltersChange({ ...filters, page });
    top.current?.scrollIntoView({ block: 'start' });
  };
  return (
    <ExposureFrame view="exposure" title={t('title')} intro={t('intro')}>
      {unmatched > 0 && (
        <Notice tone="warning" action={<Link href={paths.products}>{t('review')}</Link>}>
          {t('unmatchedNotice', { count: unmatched })}
        </Notice>
      )}
      {products?.length === 0 ? (
        <Sheet>
          <EmptyState
            icon={<PackageSearch />}
            title={t('noProducts')}
            description={t('noProductsHint')}
            action={
              <ButtonLink variant="primary" href={paths.products}>
                {t('addProducts')}
              </ButtonLink>
            }
          />
        </Sheet>
      ) : (
        <Loaded value={props.queue} skeleton={<Skeleton lines={5} height={96} />}>
          {(queue) => (
            <PanelStack ref={top}>
              <QueueFilters
                {...{ queue, filters, exportUrl }}
                products={products ?? []}
                onChange={(changes) => onFiltersChange({ ...filters, ...changes, page: 1 })}
              />
              <VisuallyHidden elementType="h2">{t('results')}</VisuallyHidden>
              <Sheet>
                {queue.rows.length === 0 && <NoRows {...props} />}
                {queue.rows.map((row) => (
                  <ExposureRow
                    key={row.cveId}
                    exposure={row}
                    colleagues={queue.colleagues}
                    onTriage={onTriage}
                  />
                ))}
              </Sheet>
              {queue.totalCount > 0 && (
                <Pagination
                  page={filters.page}
                  size={EXPOSURE_PAGE_SIZE}
                  totalCount={queue.totalCount}
                  onPageChange={turn}
                />
              )}
            </PanelStack>
          )}
        </Loaded>
      )}
    </ExposureFrame>
  );
}
