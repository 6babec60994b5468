import { categoriesOf } from './categories';
import type { Cve } from './cve';
import type { CveSource, EpssScore, KevEntry } from './cveSource';
import { NVD_SOURCE, preferredMetric, severityOf, type CvssMetric } from './cvss';
import { withSubscores } from './cvssSubscores';
import { baseMetricsOf } from './cvssVector';
import { findNicknames } from './nicknames';
import { groupByVendor, vulnerableProducts } from './products';
import { readableName } from './readableName';
import { mergeReferences, type CveReference } from './references';

export interface CveParts {
  readonly nvd?: CveSource | null;
  readonly cve5?: CveSource | null;
  readonly kev?: KevEntry | null;
  readonly epss?: EpssScore | null;
}

type Lists<T> = (readonly T[] | undefined)[];
const distinct = <T>(...lists: Lists<T>): T[] => [
  ...new Set(([] as T[]).concat(...lists.map((list) => list ?? []))),
];

/** NVD repeats a CNA's metric under another name for the CNA, and pads a 4.0 vector with `:X`. */
function mergeMetrics(
  nvd: readonly CvssMetric[] = [],
  cve5: readonly CvssMetric[] = [],
): readonly CvssMetric[] {
  if (cve5.length === 0) return nvd;
  const identity = ({ version, score, vector }: CvssMetric): string =>
    [version, score, ...vector.split('/').filter((part) => !part.endsWith(':X'))].sort().join();
  const repeated = new Set(nvd.filter((metric) => metric.source !== NVD_SOURCE).map(identity));
  return [...nvd, ...cve5.filter((metric) => !repeated.has(identity(metric)))];
}

function scoring(metrics: readonly CvssMetric[]) {
  const metric = preferredMetric(metrics);
  const base = metric ? baseMetricsOf(metric) : {};
  return {
    cvssScore: metric?.score ?? null,
    cvssVersion: metric?.version ?? null,
    vector: metric?.vector ?? null,
    severity: severityOf(metric?.score),
    attackVector: base.attackVector ?? null,
    attackComplexity: base.attackComplexity ?? null,
    privilegesRequired: base.privilegesRequired ?? null,
    userInteraction: base.userInteraction ?? null,
    scope: base.scope ?? null,
    confidentialityImpact: base.confidentialityImpact ?? null,
    integrityImpact: base.integrityImpact ?? null,
    availabilityImpact: base.availabilityImpact ?? null,
    exploitabilityScore: metric?.exploitabilityScore ?? null,
    impactScore: metric?.impactScore ?? null,
  };
}

function referencesOf({ nvd, cve5, kev }: CveParts): readonly CveReference[] {
  if (nvd && cve5) return mergeReferences([...(nvd.references ?? []), ...(cve5.references ?? [])]);
  const record = nvd ?? cve5;
  if (record) return record.references ?? [];
  const urls = kev?.notes?.match(/https?:\/\/[^\s;]*[^\s;,.)]/g) ?? [];
  return mergeReferences(urls.map((url) => ({ url, source: 'CISA' })));
}

/** `NVD-CWE-noinfo` and `NVD-CWE-Other` are kept only where no one names a real weakness. */
function weaknessesOf({ nvd, cve5, kev }: CveParts): string[] {
  const all = distinct(nvd?.weaknesses, cve5?.weaknesses, kev?.weaknesses);
  const real = all.filter((weakness) => weakness.startsWith('CWE-'));
  return real.length > 0 ? real : all;
}

/** Rejected ids are sometimes reinstated, and an old copy of the record must not hide an exploited flaw. */
function withoutOutdatedRejections(parts: CveParts): CveParts {
  const listed = parts.kev?.dateAdded;
  if (!listed) return parts;
  const current = (record?: CveSource | null): CveSource | null | undefined =>
    record?.isRejected && (record.modified ?? '') < listed ? null : record;
  return { ...parts, nvd: current(parts.nvd), cve5: current(parts.cve5) };
}

/** Needs at least one of `nvd`, `cve5` and `kev`: an EPSS score alone makes no record. */
export function mergeCve(given: CveParts): Cve {
  const parts = withoutOutdatedRejections(given);
  const { nvd, cve5, kev, epss } = parts;
  const cveId = (nvd ?? cve5 ?? kev)?.cveId;
  if (!cveId) throw new Error('A CVE needs an NVD record, a CVE JSON 5 record or a KEV entry.');

  const [newer, older] =
    cve5 && (!nvd || (cve5.modified ?? '') > (nvd.modified ?? '')) ? [cve5, nvd] : [nvd, cve5];
  const isRejected = newer?.isRejected ?? false;
  const description = newer?.description || older?.description || kev?.description || '';
  const listing = kev ?? nvd?.kev ?? cve5?.kev;
  const kevAddedAt = kev ? `${kev.dateAdded}T00:00:00.000Z` : null;
  const metrics = mergeMetrics(nvd?.metrics, cve5?.metrics).map(withSubscores);
  const ssvc = newer?.ssvc ?? older?.ssvc ?? null;
  const references = referencesOf(parts).map((one) => ({ ...one, tags: one.tags ?? [] }));
  const referenceTags = distinct(...references.map((reference) => reference.tags));
  const weaknesses = weaknessesOf(parts);
  const configurations = nvd?.configurations ?? [];
  const affected = newer?.affected ?? older?.affected ?? [];
  const products = vulnerableProducts(configurations, affected, kev);

  const hasPatch = referenceTags.includes('Patch');
  const hasExploit = listing != null || referenceTags.includes('Exploit');
  const hasPoc = referenceTags.includes('Exploit') || ssvc?.exploitation === 'poc';
  const tags = [
    listing && 'KEV',
    kev?.isRansomware && 'Ransomware',
    hasExploit && 'Exploit',
    hasPoc && 'PoC',
    hasPatch && 'Patch',
    ...distinct(nvd?.tags, cve5?.tags).map((tag) => readableName(tag.replaceAll('-', '_'))),
  ];

  return {
    cveId,
    origins: (['nvd', 'cve5', 'kev'] as const).filter((origin) => parts[origin]),
    title: cve5?.title ?? listing?.name ?? null,
    description,
    status: isRejected
      ? 'Rejected'
      : ([nvd, cve5].find((record) => record?.status && !record.isRejected)?.status ?? null),
    isRejected,
    created: nvd?.published ?? cve5?.published ?? kevAddedAt,
    modified: newer?.modified ?? kevAddedAt,
    ...scoring(metrics),
    metrics,
    ssvc,
    cisaKev: listing != null,
    kev: listing
      ? {
          dateAdded: listing.dateAdded,
          dueDate: listing.dueDate ?? null,
          requiredAction: listing.requiredAction ?? null,
          isRansomware: kev?.isRansomware ?? false,
        }
      : null,
    epssScore: epss?.score ?? null,
    epssPercentile: epss?.percentile ?? null,
    hasPatch,
    hasExploit,
    hasPoc,
    weaknesses,
    nicknames: findNicknames(
      kev ? [description, kev.name, kev.description, kev.notes].join('\n') : description,
    ),
    categories: categoriesOf(products, weaknesses),
    tags: tags.filter((tag) => typeof tag === 'string'),
    vendors: groupByVendor(products),
    references,
    referenceTags,
    configurations,
    affected,
  };
}
