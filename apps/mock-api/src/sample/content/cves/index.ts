import type { CveReference, CveSource, KevEntry } from '@farwatch/domain';
import type { ImportRecord } from '../../../import/records';
import type { Calendar } from '../calendar';
import { seededRandom, type Random } from '../random';
import { domainOf } from './products';
import { REPORTED_CVES } from './reportedCves';
import { routineCves } from './routineCves';
import { DATABASE, type SampleCve } from './sampleCve';

const idOf = ({ number }: SampleCve): string => `CVE-2099-${number}`;
const isExploited = ({ use }: SampleCve): boolean => use === 'exploited' || use === 'ransomware';

function referencesOf(cve: SampleCve): CveReference[] {
  const vendor = domainOf(cve.product);
  const links: [isListed: boolean, url: string, ...tags: string[]][] = [
    [true, `https://${vendor}/security/${cve.number}`, 'Vendor Advisory'],
    [
      isExploited(cve) || cve.number % 3 > 0,
      `https://${vendor}/releases/${cve.number}`,
      'Patch',
      'Release Notes',
    ],
    [
      cve.use !== undefined,
      `https://proofs.example/${cve.number}`,
      'Exploit',
      'Third Party Advisory',
    ],
    [
      isExploited(cve),
      `https://cert.example/alerts/${cve.number}`,
      'Mitigation',
      'Third Party Advisory',
    ],
    [cve.number % 4 === 1, `https://lists.example/disclosure/${cve.number}`, 'Mailing List'],
  ];
  return links
    .filter(([isListed]) => isListed)
    .map(([, url, ...tags]) => ({ url, source: `security@${vendor}`, tags }));
}

function sourceOf(cve: SampleCve, calendar: Calendar): CveSource {
  const { title, description, metrics, configurations, daysAgo } = cve;
  const identity = {
    cveId: idOf(cve),
    origin: 'nvd',
    published: calendar.instant(daysAgo),
    modified: calendar.instant(daysAgo * 0.6),
    assigner: `security@${domainOf(cve.product)}`,
  } as const;
  if (cve.isRejected) {
    const reason = `Rejected reason: ${cve.product.vendor} showed that the reported behaviour is not a vulnerability.`;
    return {
      ...identity,
      assigner: DATABASE,
      status: 'Rejected',
      isRejected: true,
      description: reason,
    };
  }
  return {
    ...identity,
    title,
    description,
    status: metrics.length > 0 ? 'Analyzed' : 'Awaiting Analysis',
    weaknesses: [cve.weakness],
    references: referencesOf(cve),
    ...(metrics.length > 0 && { metrics, configurations }),
  };
}

function kevEntryOf(cve: SampleCve, calendar: Calendar): KevEntry {
  const addedDaysAgo = Math.max(0, cve.daysAgo - 2);
  return {
    cveId: idOf(cve),
    vendor: cve.product.vendor,
    product: cve.product.name,
    name: cve.title,
    description: cve.description,
    dateAdded: calendar.day(addedDaysAgo),
    dueDate: calendar.day(addedDaysAgo - 21),
    requiredAction: 'Install the vendor’s update, or take the product out of use.',
    isRansomware: cve.use === 'ransomware',
  };
}

function exploitLikelihood(cve: SampleCve, random: Random): number {
  if (isExploited(cve)) return 0.7 + random.fraction() * 0.27;
  return cve.use ? 0.03 + random.fraction() * 0.3 : 0.0004 + random.fraction() ** 4 * 0.03;
}

export function* cveRecords(calendar: Calendar): Generator<ImportRecord> {
  const random = seededRandom(44);
  for (const cve of [...REPORTED_CVES, ...routineCves()]) {
    const place = idOf(cve);
    const source = sourceOf(cve, calendar);
    yield { kind: 'cve', place, version: source.modified ?? '', cve: source };
    if (cve.isRejected) continue;
    if (isExploited(cve))
      yield { kind: 'kev', place, version: '', entry: kevEntryOf(cve, calendar) };
    const likelihood = exploitLikelihood(cve, random);
    const score = Number(likelihood.toFixed(5));
    const percentile = Number((likelihood / (likelihood + 0.002)).toFixed(5));
    yield {
      kind: 'epss',
      place,
      score: { cveId: place, score, percentile, date: calendar.day(1) },
    };
  }
}
