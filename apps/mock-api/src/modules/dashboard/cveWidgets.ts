import type { CveFigure } from '@farwatch/domain';
import { cveList } from '../cves/list';
import { chartOf } from './bars';
import { figureOf, rowsOf, tally, type Selection } from './selection';
import { isDatedSince, MOST_ROWS, type ComputeWidget, type WidgetJob } from './widgetJob';

const having = (key: string, value = 'true') => ({ filters: [{ key, value }] });

// A chart may group by severity or attack vector, so those are terms and not filters.
export const CVE_SELECTIONS: Readonly<Record<CveFigure, Partial<Selection>>> = {
  all: {},
  affectsUs: having('affects_us'),
  kev: { ...having('kev'), dateField: 'kev_added', sort: 'kevAdded' },
  critical: { term: 'severity:CRITICAL', sort: 'newest' },
  high: { term: 'severity:HIGH', sort: 'newest' },
  network: { term: 'attack_vector:NETWORK', sort: 'newest' },
  exploit: having('has_exploit'),
  likely: having('epss', '[0.1 TO 1]'),
  ransomware: having('ransomware'),
  unpatched: having('has_patch', 'false'),
};

export function cveSelection(
  subset: CveFigure,
  { dates, vendors = [] }: Pick<WidgetJob, 'dates' | 'vendors'>,
): Selection {
  const { filters = [], ...rest } = CVE_SELECTIONS[subset];
  const ofVendors = vendors.map((value) => ({ key: 'vendor', value }));
  return { ...rest, kind: 'cves', dates, filters: [...filters, ...ofVendors] };
}

export const cveChart: ComputeWidget = (context, job) =>
  chartOf(context, cveSelection(job.subset ?? 'all', job), job.by);

export const cveStat: ComputeWidget = async (context, job) => ({
  figures: await Promise.all(
    (job.figures ?? []).map((key) => figureOf(context, key, cveSelection(key, job))),
  ),
});

export const newestCves: ComputeWidget = async (context, job) => {
  const selection = cveSelection(job.subset ?? 'all', job);
  const { figure, ids } = await tally(context, selection, { size: MOST_ROWS });
  const cves = (await rowsOf(context, cveList, ids)).map((cve) => {
    const date = (job.subset === 'kev' ? cve.kev?.dateAdded : cve.created) ?? null;
    const [vendor] = cve.vendors;
    const product = vendor?.products[0]?.parsedProduct;
    const words = vendor && product && [vendor.parsedVendor, product];
    return {
      cveId: cve.cveId,
      subject: words ? [...new Set(words)].join(' ') : cve.description,
      score: cve.cvssScore,
      date,
      isKev: cve.cisaKev,
      isNew: isDatedSince(date, job.lastVisitAt),
    };
  });
  return { total: figure, cves };
};
