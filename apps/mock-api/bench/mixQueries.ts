import { LEVELS } from '@farwatch/domain';
import type { Ask } from './client';
import { CORPUS_END, type CorpusSize } from './corpus';
import * as openSearch from './openSearch/searches';
import { CVES, IOCS, SIGHTING_COUNTS } from './queries';
import { common, middling, rare, someIoc } from './terms';

/** What both engines must agree on. */
export interface Counts {
  readonly total: number;
  readonly rows: number;
  readonly facets: readonly (readonly (readonly [value: string, count: number])[])[];
}

/** One question, in each engine's words. */
export interface Question {
  readonly farwatch: (ask: Ask) => Promise<Counts>;
  readonly openSearch: (url: string) => Promise<Counts>;
}

interface CveReply {
  cves: {
    totalCount: number;
    cves: unknown[];
    facets: { values: { value: string; count: number }[] }[];
  };
}

function cves(
  term: string,
  query: object,
  { isByDate = false, facets = [] as string[] } = {},
): Question {
  return {
    async farwatch(ask) {
      const sorted = isByDate ? { id: 'created' } : null;
      const { cves: page } = await ask<CveReply>(CVES, { term, sorted, facets });
      return {
        total: page.totalCount,
        rows: page.cves.length,
        facets: page.facets.map(({ values }) => values.map(({ value, count }) => [value, count])),
      };
    },
    openSearch: (url) => openSearch.cves(url, query, isByDate, facets),
  };
}

/** Those of one confidence, in the last one to ten years. */
function sightingCounts(index: number): Question {
  const confidence = LEVELS[index % LEVELS.length] ?? '';
  const days = 365 + ((index * 211) % 3285);
  const since = new Date(Date.parse(CORPUS_END) - days * 86_400_000).toISOString().slice(0, 10);
  return {
    async farwatch(ask) {
      const { sightingsCountries, sightingsSectors } = await ask<{
        sightingsCountries: { country: string; count: number }[];
        sightingsSectors: { sector: string; count: number }[];
      }>(SIGHTING_COUNTS, { filter: [{ key: 'infection_confidence', value: confidence }], since });
      return {
        total: sightingsSectors.reduce((sum, { count }) => sum + count, 0),
        rows: 0,
        facets: [
          sightingsCountries.map(({ country, count }) => [country, count]),
          sightingsSectors.map(({ sector, count }) => [sector, count]),
        ],
      };
    },
    openSearch: (url) => openSearch.sightingCounts(url, confidence, since),
  };
}

function iocs(index: number, size: CorpusSize): Question {
  const sought = Array.from({ length: 200 }, (_, at) => someIoc(index * 200 + at, size));
  const text = sought.map(({ original }) => original).join('\n');
  const values = sought.map(({ value }) => value);
  return {
    async farwatch(ask) {
      const { lookUpIocs } = await ask<{ lookUpIocs: { matches: unknown[] }[] }>(IOCS, { text });
      const total = lookUpIocs.reduce((sum, { matches }) => sum + matches.length, 0);
      return { total, rows: total, facets: [] };
    },
    openSearch: (url) => openSearch.iocs(url, values),
  };
}

const word = (text: string): object => ({ term: { text } });

export const rareTerm = (index: number): Question => cves(rare(index), word(rare(index)));

export const MIX: Readonly<Record<string, (index: number, size: CorpusSize) => Question>> = {
  'Rare term': rareTerm,
  'Common term by date': (index) => cves(common(index), word(common(index)), { isByDate: true }),
  'Common term by relevance': (index) => cves(common(index), word(common(index))),
  'Three-letter prefix'(index) {
    const text = middling(index).slice(0, 3);
    return cves(`${text}*`, { prefix: { text } });
  },
  'Boolean with NOT'(index) {
    const [one, other, unwanted] = [middling(index), middling(index + 1), common(index)];
    return cves(`(${one} OR ${other}) AND NOT ${unwanted}`, {
      bool: { should: [word(one), word(other)], minimum_should_match: 1, must_not: word(unwanted) },
    });
  },
  'Common term with three facets': (index) =>
    cves(common(index), word(common(index)), {
      isByDate: true,
      facets: ['severity', 'vendor', 'attack_vector'],
    }),
  'Filtered sighting counts': sightingCounts,
  '200 IOCs': iocs,
};
