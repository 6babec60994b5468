import { exposurePath, readExposureFilters } from '@farwatch/domain';
import type { ExposureFilters, ExposureView, Figure } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { productRows } from '../exposure/assets';
import { loadExposures } from '../exposure/exposureRows';
import { countQueue, queuedCves } from '../exposure/queue';
import { rangeOf, type Dates } from './selection';
import { MOST_ROWS, type ComputeWidget } from './widgetJob';

const filtersFor = ({ now }: Context, dates: Dates): ExposureFilters => ({
  ...readExposureFilters(() => null),
  ...rangeOf(dates, now()),
});

export async function exposureFigures(
  context: Context,
  dates: Dates,
): Promise<(view: Exclude<ExposureView, 'CHANGED'>, key?: string) => Figure> {
  const filters = filtersFor(context, dates);
  const counts = await countQueue(context, filters, null);
  return (view, key = view) => ({
    ...{ key, label: key, count: counts[view] },
    link: exposurePath({ ...filters, view }),
  });
}

export const exposure: ComputeWidget = async (context, { dates, lastVisitAt }) => {
  const figure = await exposureFigures(context, dates);
  const total = figure('ALL', 'exposures');
  const { db, viewer } = context;
  if (total.count === 0 && (await productRows(db, viewer.organisation.id)).length === 0)
    return { total, hint: 'noProducts' };

  const ids = await queuedCves(context, filtersFor(context, dates), null, MOST_ROWS);
  const cves = (await loadExposures(context, ids, lastVisitAt)).map((row) => ({
    cveId: row.cveId,
    subject: row.products
      .map(({ label, version }) => `${label} ${version ?? ''}`.trim())
      .join(', '),
    score: row.cvssScore,
    date: row.firstSeenAt,
    isKev: row.cisaKev,
    isNew: row.change !== null,
  }));
  return { total, cves, figures: [figure('KEV'), figure('AFFECTED'), figure('POSSIBLY_AFFECTED')] };
};
