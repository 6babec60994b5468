import { parseQuery, printQuery, textQueryOf } from '@farwatch/domain';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { report, sighting } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { EVERYTHING } from './engine';

// The plain evaluator shares no code with the index: it works on the texts, by regular expression.
const plain = (text) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('[.]', '.');
const escaped = (text) => text.replace(/[^a-z0-9攻撃者 ]/g, '\\$&');
const EDGE = '(?:(?<![a-z0-9])|(?![a-z0-9]))';
const wordsOf = (text) => text.match(/[a-z0-9]+|[攻撃者]/g) ?? [];
const chunksOf = (text) => text.match(/[a-z0-9攻撃者](?:\S*[a-z0-9攻撃者])?(?:\+\+)?/g) ?? [];

function fieldMatches(texts, { value, isQuoted }) {
  const sought = plain(value);
  if (!isQuoted && /[*?]/.test(sought)) {
    const source = escaped(sought).replaceAll('\\*', '.*').replaceAll('\\?', '.');
    return texts.flatMap(chunksOf).some((chunk) => new RegExp(EDGE + source + EDGE).test(chunk));
  }
  const inARow = texts.some((text) =>
    ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(sought).join(' ')} `),
  );
  const asWritten = (chunk) =>
    texts.some((text) => new RegExp(EDGE + escaped(chunk) + EDGE).test(text));
  return inARow && chunksOf(sought).every(asWritten);
}

function meets(record, node) {
  switch (node.kind) {
    case 'all':
      return true;
    case 'not':
      return !meets(record, node.child);
    case 'and':
      return node.children.every((child) => meets(record, child));
    case 'or':
      return node.children.some((child) => meets(record, child));
    case 'range': {
      const { from, to } = node;
      const isAfter =
        !from || record.day > from.value || (from.isInclusive && record.day === from.value);
      return (
        isAfter && (!to || record.day < to.value || (to.isInclusive && record.day === to.value))
      );
    }
    default:
      return (node.field ? [node.field] : Object.keys(record.fields)).some((field) =>
        fieldMatches(record.fields[field].map(plain), node),
      );
  }
}

const WORDS = ['lum', 'lumen', 'Lümen', 'mox', 'moxy', 'x9', 'z', '攻撃', '攻撃者', 'z++'];
const word = fc.constantFrom(...WORDS);
const compound = fc
  .tuple(
    word,
    fc.array(fc.tuple(fc.constantFrom('.', '.', '-', '/', '[.]', "'"), word), {
      maxLength: 2,
      size: 'small',
    }),
  )
  .map(([first, rest]) => first + rest.flat().join(''));
const text = (maxLength) =>
  fc.array(fc.oneof(word, compound), { minLength: 1, maxLength }).map((parts) => parts.join(' '));
const day = (min, max) => fc.integer({ min, max }).map((number) => `2026-03-${number}`);

const record = fc.record({
  day: day(10, 28),
  fields: fc.record({
    title: fc.tuple(text(3)),
    body: fc.tuple(text(8)),
    tag: fc.array(text(2), { maxLength: 3 }),
    sector: fc.array(text(1), { maxLength: 2 }),
  }),
});

const pattern = fc
  .tuple(
    fc.oneof(word, compound).map(plain),
    fc.array(fc.tuple(fc.nat(), fc.constantFrom('*', '?'), fc.boolean()), {
      minLength: 1,
      maxLength: 2,
    }),
  )
  .map(([value, edits]) =>
    edits.reduce((result, [at, mark, isCut]) => {
      const index = at % (result.length + 1);
      return result.slice(0, index) + mark + (isCut ? '' : result.slice(index + 1));
    }, value),
  )
  // Left out: forms whose `?` or punctuation is not part of the pattern, and patterns of wildcards
  // alone, which would also match the reports' ids.
  .filter(
    (value) =>
      !/\/.*\?|^[^a-z攻撃者*?]|[^a-z0-9攻撃者*?]$/.test(value) && /[lumoxyz攻撃者]/.test(value),
  );

const field = fc.constantFrom(null, 'title', 'body', 'tag', 'sector');
const bound = (min, max) =>
  fc.option(fc.record({ value: day(min, max), isInclusive: fc.boolean() }));
const { query } = fc.letrec((tie) => ({
  query: fc.oneof(
    { maxDepth: 3 },
    fc.record({
      kind: fc.constant('term'),
      field,
      value: fc.oneof(word, compound, pattern),
      isQuoted: fc.constant(false),
    }),
    fc.record({ kind: fc.constant('term'), field, value: pattern, isQuoted: fc.constant(false) }),
    fc.record({ kind: fc.constant('term'), field, value: text(2), isQuoted: fc.constant(true) }),
    fc.record({
      kind: fc.constant('range'),
      field: fc.constant('date'),
      from: bound(10, 18),
      to: bound(20, 28),
    }),
    fc.record({ kind: fc.constant('not'), child: tie('query') }),
    fc.record({
      kind: fc.constantFrom('and', 'or'),
      children: fc.array(tie('query'), { minLength: 2, maxLength: 3 }),
    }),
  ),
}));

let server, caller;
beforeAll(async () => {
  server = await TestServer.start();
  caller = await server.caller();
});
afterAll(() => server.stop());

describe('against a plain evaluator', () => {
  const records = fc.sample(record, { seed: 1, numRuns: 150 });
  const store = (list, version) =>
    server.store(
      list.map(({ day: date, fields }, index) =>
        report(fields.title[0], {
          key: `record:${index}`,
          version,
          reportId: `${index}`,
          markdown: fields.body[0],
          tags: fields.tag,
          sectors: fields.sector,
          publishedAt: `${date}T23:30:00.000Z`,
        }),
      ),
    );

  beforeAll(async () => {
    // The index is first filled with other content and read, so that stale entries would show.
    await store(fc.sample(record, { seed: 2, numRuns: 100 }), '1');
    await caller.get('{ reports(searchTerm: "lum date:2026", facets: ["sector"]) { totalCount } }');
    await store(records, '2');
  });

  it('finds the same records and counts the same facets', async () => {
    const sizes = new Set();
    await fc.assert(
      fc.asyncProperty(query, async (tree) => {
        // The API refuses a single character, but not the same query in brackets.
        const term = printQuery(tree).replace(/^.$/u, '($&)');
        const expected = records.flatMap((one, index) =>
          meets(one, parseQuery(term, 'reports').tree) ? [index] : [],
        );
        const { totalCount, content, facets } = await caller.get(
          `query ($term: String) { reports(searchTerm: $term, size: 200, facets: ["sector"]) {
            totalCount content { reportId } facets { values { value count } } } }`,
          { term },
        );
        expect(
          content.map(({ reportId }) => Number(reportId)).sort((a, b) => a - b),
          term,
        ).toEqual(expected);
        expect(totalCount).toBe(expected.length);

        const counts = {};
        for (const sector of expected.flatMap((index) => [
          ...new Set(records[index].fields.sector.map(plain)),
        ])) {
          counts[sector] = (counts[sector] ?? 0) + 1;
        }
        expect(
          Object.fromEntries(facets[0].values.map(({ value, count }) => [plain(value), count])),
        ).toEqual(counts);
        sizes.add(totalCount);
      }),
      { seed: 3, numRuns: 600 },
    );
    expect(sizes.size).toBeGreaterThan(100);
  }, 300_000);
});

describe('across many chunks', () => {
  const count = 3500;
  const seenAt = (index) => new Date(Date.UTC(2026, 0, 1 + ((index * 37) % 101))).toISOString();
  beforeAll(() =>
    server.store(
      Array.from({ length: count }, (_, index) =>
        sighting(`s${index}`, { firstSeen: seenAt(index), sector: `Sector ${index % 7}` }),
      ),
    ),
  );

  it.each(['asc', 'desc'])(
    'pages %s through equal dates without a gap or a repeat',
    async (direction) => {
      const rows = [];
      for (let page = 1; page <= 6; page++) {
        const { content } = await caller.get(
          `query ($page: Int, $sort: String) { sightings(searchTerm: "sector:3", page: $page, size: 100, sortJson: $sort) {
          content { sightingId firstSeen } } }`,
          { page, sort: JSON.stringify({ field: 'firstSeen', direction }) },
        );
        rows.push(...content);
      }
      const dates = Array.from({ length: count / 7 }, (_, index) => seenAt(index * 7 + 3)).sort();
      expect(rows.map(({ firstSeen }) => firstSeen)).toEqual(
        direction === 'asc' ? dates : dates.reverse(),
      );
      expect(new Set(rows.map(({ sightingId }) => sightingId)).size).toBe(count / 7);
    },
  );

  it('finds within given records what it finds among all', async () => {
    const text = (field, value) => ({
      kind: 'text',
      fields: [field],
      query: textQueryOf(value, false),
    });
    const conditions = [
      text('sighting_id', 's3*'),
      { kind: 'not', child: text('sector', '3') },
      { kind: 'oneOf', field: 'sector', values: ['Sector 2'] },
      { kind: 'interval', field: 'first_seen', min: 0, max: Date.parse('2026-02-01') },
    ];
    const within = Uint32Array.from({ length: 400 }, (_, index) => 2070 + index * 3);
    const page = { order: { kind: 'any' }, offset: 0, size: Infinity };
    for (const query of [...conditions, { kind: 'or', children: conditions.slice(1) }]) {
      const request = { collection: 'sightings', visible: EVERYTHING, query, page };
      const { engine } = server.installation;
      const expected = (await engine.search(request)).ids.filter((id) => within.includes(id));
      expect(expected.length).toBeGreaterThan(0);
      expect((await engine.search({ ...request, within })).ids).toEqual(expected);
    }
  });
});
