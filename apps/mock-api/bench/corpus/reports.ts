import { LEVELS, REPORT_TYPES } from '@farwatch/domain';
import type { ImportRecord } from '../../src/import/records';
import type { Random } from '../../src/sample/content/random';
import { COUNTRIES, IOCS_PER_REPORT, period, SECTORS, type CorpusSize } from './dimensions';
import { actorAt, cveIdAt, iocAt, techniqueIdAt } from './names';
import { phrase, wordAt, zipfRank } from './words';

const REPORT_LENGTH = 10_000;

const reportIdAt = (index: number): string => `BR-${100_000 + index}`;

function paragraph(random: Random): string {
  return Array.from({ length: 3 }, () => `${phrase(random, random.between(6, 16))}.`).join(' ');
}

export function reportRecord(index: number, size: CorpusSize, random: Random): ImportRecord {
  const ranks = (most: number, among: number): number[] => [
    ...new Set(Array.from({ length: random.between(1, most) }, () => zipfRank(random, among))),
  ];
  const [publishedAt, version] = period(random);
  const actorNames = ranks(2, size.actors).map((rank) => actorAt(rank - 1).name);
  const cveIds = ranks(4, size.cves).map((rank) => cveIdAt(rank - 1));
  const techniqueIds = ranks(12, 600).map(techniqueIdAt);
  const iocs = Array.from({ length: IOCS_PER_REPORT }, (_, at) =>
    iocAt(index * IOCS_PER_REPORT + at),
  );

  const summary = paragraph(random);
  const ending = `## Indicators\n\n${iocs.map(({ original }) => `- ${original}`).join('\n')}`;
  const blocks = [summary, `${[...actorNames, ...cveIds, ...techniqueIds].join(', ')}.`];
  for (let length = blocks.join().length + ending.length; length < REPORT_LENGTH - 200;) {
    const block = blocks.length % 5 === 2 ? `## ${phrase(random, 3)}` : paragraph(random);
    blocks.push(block);
    length += block.length + 2;
  }

  return {
    kind: 'report',
    place: reportIdAt(index),
    version,
    report: {
      key: `bench:report:${index}`,
      format: 'markdown',
      reportId: reportIdAt(index),
      title: phrase(random, random.between(4, 8)),
      type: random.favour(REPORT_TYPES),
      summary,
      markdown: [...blocks, ending].join('\n\n'),
      publishedAt,
      tlp: random.favour(['CLEAR', 'GREEN', 'AMBER'] as const),
      priority: random.pick(LEVELS),
      tags: ranks(4, 500).map((rank) => wordAt(100 + rank)),
      categories: ranks(2, 12).map((rank) => wordAt(50 + rank)),
      sectors: [random.favour(SECTORS)],
      regions: [random.favour(COUNTRIES).region],
      actorNames,
      cveIds,
      techniqueIds,
      referencedReportIds: index > 0 ? [reportIdAt(random.between(0, index - 1))] : [],
      iocs,
    },
  };
}
