import { cpeMatchesOf, parseIndicator } from '@farwatch/domain';
import { describe, expect, it } from 'vitest';
import type { IocDraft } from '../../src/import/records';
import {
  actorAt,
  audienceOfIoc,
  generateCorpus,
  iocAt,
  ORGANISATIONS,
  SUBSCRIPTIONS,
  VOCABULARY_SIZE,
  wordAt,
} from '.';

const entries = [...generateCorpus({ seed: 1, scale: 0.01 })];
const cves = entries.flatMap(({ record }) => (record.kind === 'cve' ? [record.cve] : []));
const reports = entries.flatMap(({ record, audience }) =>
  record.kind === 'report'
    ? [{ ...record.report, iocs: record.report.iocs as IocDraft[], audience }]
    : [],
);

describe('the benchmark corpus', () => {
  it('depends on the seed alone', () => {
    const textOf = (seed: number) => JSON.stringify([...generateCorpus({ seed, scale: 0.0002 })]);
    expect(textOf(7)).toBe(textOf(7));
    expect(textOf(7)).not.toBe(textOf(8));
  });

  it('has a hundredth of the full size at scale 0.01', () => {
    expect(cves).toHaveLength(3000);
    expect(cves.flatMap((cve) => cpeMatchesOf(cve.configurations ?? []))).toHaveLength(20_000);
    expect(reports).toHaveLength(200);
    expect(new Set(reports.map(({ markdown }) => Math.round(markdown.length / 1000)))).toEqual(
      new Set([10]),
    );
    expect(new Set(reports.flatMap(({ iocs }) => iocs.map(({ value }) => value))).size).toBe(
      10_000,
    );
    expect(entries.filter(({ record }) => record.kind === 'sighting')).toHaveLength(10_000);
    expect(entries.filter(({ record }) => record.kind === 'actor')).toHaveLength(10);
    expect(new Set(reports.flatMap(({ audience }) => Object.values(audience)))).toEqual(
      new Set([...SUBSCRIPTIONS, ...ORGANISATIONS]),
    );
  });

  it('spreads words by Zipf’s law', () => {
    const words = cves.map(({ description }) => description.toLowerCase().split(/\W/));
    const shareOf = (rank: number) =>
      words.filter((list) => list.includes(wordAt(rank))).length / cves.length;
    expect(shareOf(1)).toBeCloseTo(0.68, 1);
    expect(shareOf(10)).toBeCloseTo(0.21, 1);
    expect(shareOf(100)).toBeCloseTo(0.027, 2);
    expect(new Set(Array.from({ length: VOCABULARY_SIZE }, (_, at) => wordAt(at + 1))).size).toBe(
      VOCABULARY_SIZE,
    );
  });

  it('names the indicators and actors that it holds', () => {
    const holder = reports.find(({ iocs }) => iocs.some(({ value }) => value === iocAt(975).value));
    expect(holder?.audience).toEqual(audienceOfIoc(975));
    expect(reports.flatMap(({ actorNames }) => actorNames)).toContain(actorAt(3).name);
    for (const ioc of reports.slice(0, 10).flatMap(({ iocs }) => iocs)) {
      expect(parseIndicator(ioc.original)).toEqual(ioc);
    }
  });

  it('starts a full-size corpus without building it', () => {
    const [first] = generateCorpus({ seed: 1, scale: 1000 });
    expect(first?.record.kind).toBe('actor');
  });
});
