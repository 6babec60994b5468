import { NVD_SOURCE, type ConfigurationNode, type CpeMatch } from '@farwatch/domain';
import type { ImportRecord } from '../../src/import/records';
import { FLAWS, metricOf } from '../../src/sample/content/cves/flaws';
import type { Random } from '../../src/sample/content/random';
import { CORPUS_END, period } from './dimensions';
import { cveIdAt } from './names';
import { phrase, wordAt, zipfRank } from './words';

const VENDORS = 20_000;

/** CPE matches for each of 300 CVEs, 2,000 in all, with a long tail. */
const MATCH_COUNTS = Object.entries({
  0: 20,
  1: 40,
  3: 100,
  4: 40,
  6: 70,
  20: 24,
  60: 5,
  300: 1,
}).flatMap(([matches, cves]) => Array<number>(cves).fill(Number(matches)));

/** The n-th commonest vendor's n-th commonest product, both counted from 1. */
export function productAt(
  vendorRank: number,
  productRank: number,
): { vendor: string; product: string } {
  return {
    vendor: wordAt(200_000 + vendorRank),
    product: `${wordAt(220_000 + vendorRank)}_${wordAt(240_000 + productRank)}`,
  };
}

function matchOf(vendorRank: number, random: Random): CpeMatch {
  const { vendor, product } = productAt(vendorRank, zipfRank(random, 40));
  const branch = `${random.between(1, 12)}.${random.between(0, 9)}`;
  const release = `${branch}.${random.between(1, 30)}`;
  const uri = (version: string): string =>
    `cpe:2.3:a:${vendor}:${product}:${version}:*:*:*:*:*:*:*`;
  return random.chance(0.3)
    ? {
        uri: uri('*'),
        vulnerable: true,
        minVersion: branch,
        minInclusive: true,
        maxVersion: release,
        maxInclusive: false,
      }
    : { uri: uri(release), vulnerable: true };
}

function configurationsOf(count: number, vendorRank: number, random: Random): ConfigurationNode[] {
  const matches = Array.from({ length: count }, () => matchOf(vendorRank, random));
  if (count < 2 || random.chance(0.9)) return count > 0 ? [{ operator: 'OR', matches }] : [];
  const platform = matches.splice(-1).map((match) => ({ ...match, vulnerable: false }));
  return [
    {
      operator: 'AND',
      children: [
        { operator: 'OR', matches },
        { operator: 'OR', matches: platform },
      ],
    },
  ];
}

/** A CVE, its EPSS score and, for one in 200, a KEV entry. */
export function* cveRecords(index: number, random: Random): Generator<ImportRecord> {
  const cveId = cveIdAt(index);
  const [published, modified] = period(random);
  const flaw = random.favour(FLAWS);
  const versions = random.favour([['3.1'], ['3.1', '2.0'], ['2.0'], ['3.1', '4.0'], []] as const);
  const vendorRank = zipfRank(random, VENDORS);
  const { vendor, product } = productAt(vendorRank, 1);
  const description = `${phrase(random, random.between(14, 46))} in ${vendor}.`;
  const matchCount = MATCH_COUNTS[(index * 77) % MATCH_COUNTS.length] ?? 0;
  yield {
    kind: 'cve',
    place: cveId,
    version: modified,
    cve: {
      cveId,
      origin: 'nvd',
      status: 'Analyzed',
      published,
      modified,
      description,
      metrics: versions.map((version) => metricOf(version, flaw.ratings[version], NVD_SOURCE)),
      weaknesses: [flaw.weakness],
      references: Array.from({ length: random.between(1, 6) }, (_, number) => ({
        url: `https://${vendor}.example/advisories/${index}-${number}`,
        tags: [random.favour(['Third Party Advisory', 'Vendor Advisory', 'Patch', 'Exploit'])],
      })),
      configurations: configurationsOf(matchCount, vendorRank, random),
    },
  };
  const percentile = random.between(1, 9999) / 10_000;
  const score = Number((percentile ** 20).toFixed(5));
  yield {
    kind: 'epss',
    place: cveId,
    score: { cveId, score, percentile, date: CORPUS_END.slice(0, 10) },
  };
  if (index % 200 !== 0) return;
  const entry = {
    cveId,
    vendor,
    product,
    description,
    dateAdded: modified.slice(0, 10),
    isRansomware: index % 1000 === 0,
  };
  yield { kind: 'kev', place: cveId, version: CORPUS_END, entry };
}
