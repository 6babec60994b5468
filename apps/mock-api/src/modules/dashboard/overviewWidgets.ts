import { permittedSections, type Figure } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { cveSelection } from './cveWidgets';
import { exposureFigures } from './exposureWidget';
import { figureOf, type Dates, type Selection } from './selection';
import type { ComputeWidget } from './widgetJob';

function permittedFigures(
  context: Context,
  selections: Readonly<Record<string, Selection>>,
): Promise<Figure[]> {
  const permitted = permittedSections(context.viewer.ability);
  return Promise.all(
    Object.entries(selections)
      .filter(([, { kind }]) => permitted.includes(kind))
      .map(([key, selection]) => figureOf(context, key, selection)),
  );
}

function totals(context: Context, dates: Dates): Promise<Figure[]> {
  const kinds = ['reports', 'myReports', 'actors', 'sightings', 'cves'] as const;
  return permittedFigures(
    context,
    Object.fromEntries(kinds.map((kind) => [kind, { kind, dates }])),
  );
}

export const stat: ComputeWidget = async (context, { dates }) => ({
  figures: await totals(context, dates),
});

/** What is stamped on arrival counts from the moment of the visit, and what its source dates from that day. */
export const changes: ComputeWidget = async (context, job) => {
  const since = job.isSinceLastVisit ? job.lastVisitAt : null;
  const arrived: Dates = since ? { from: since, to: null } : job.dates;
  const dates: Dates = since ? { from: since.slice(0, 10), to: null } : job.dates;
  const exposures = context.viewer.ability.can('view', 'cve')
    ? [(await exposureFigures(context, arrived))('ALL', 'exposures')]
    : [];
  const others = await permittedFigures(context, {
    kev: cveSelection('kev', { dates }),
    critical: cveSelection('critical', { dates }),
    cves: cveSelection('all', { dates }),
    reports: { kind: 'reports', dates: arrived, dateField: 'date_added' },
    myReports: { kind: 'myReports', dates: arrived, dateField: 'date_added' },
    sightings: { kind: 'sightings', dates: arrived, dateField: 'date_added_from' },
    actors: { kind: 'actors', dates, sort: 'newest' },
  });
  const figures = [...exposures, ...others];
  const isBlank = (some: readonly Figure[]): boolean => some.every(({ count }) => count === 0);
  if (isBlank(figures) && isBlank(await totals(context, 'ALL_TIME')))
    return { figures, hint: 'noRecords' };
  if (since) return { figures, since };
  return job.isSinceLastVisit ? { figures, hint: 'firstVisit' } : { figures };
};
