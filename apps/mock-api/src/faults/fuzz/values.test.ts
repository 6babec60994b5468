import * as domain from '@farwatch/domain';
import fc from 'fast-check';
import { expect } from 'vitest';
import { parseDate } from '../../import/dates';
import { readPattern } from '../../import/formats/stix/pattern';
import { stixPattern } from '../../modules/feeds/formats/stixPattern';
import { fuzz, mutated, textOf } from './fuzzing';

const withoutSpans = (tree: object) =>
  JSON.stringify(tree, (key, value) => (/span$/i.test(key) ? undefined : value));

const QUERY =
  'a b.example AND OR NOT TO - ( ) [ ] { } " “ * ? : tag: date: cvss_score: ioc: >= < 7.5 2099-01-02 :// ::1';
const SEARCH = fc.oneof({ weight: 50, arbitrary: textOf(QUERY) }, fc.constant('tag:{ }'));
fuzz(
  'a search gives a tree that prints back, or a problem inside the text',
  3000,
  SEARCH,
  (text) => {
    domain.readFederatedTerm(text, 'iocs');
    const parsed = domain.parseQuery(text, 'all');
    if (!parsed.ok) return expect(parsed.problem.span.end).toBeLessThanOrEqual(text.length);
    const again = domain.parseQuery(domain.printQuery(parsed.tree), 'all');
    expect(again.ok && withoutSpans(again.tree)).toBe(withoutSpans(parsed.tree));
  },
);

const PROSE = textOf(
  'log4j C++ C# www . a example / - _ [.] (dot) hxxp :// 192 é Ａ ｶﾞ 한 ก ’ # +',
);
fuzz(
  'every word of a text is marked in it, in order and within its bounds',
  2000,
  PROSE,
  (text) => {
    for (const word of domain.tokenise(domain.fold(text)).words) {
      const spans = domain.createHighlighter([{ kind: 'words', words: [word], compounds: [] }])(
        text,
      );
      const edges = spans.flatMap(({ start, end }) => [start, end]);
      expect(edges.length, word).toBeGreaterThan(0);
      expect(edges.at(-1)).toBeLessThanOrEqual(text.length);
      expect(edges[0]).toBeGreaterThanOrEqual(0);
    }
  },
);

const IOCS = `192.0.2.7 2001:db8:: ::ffff: 1 010 /24 :443 a example .example xn-- bücher . [.] (dot) [at] @ http hxxps :// [://] / ? # % %2e [ ] , ; - ${'ab'.repeat(16)}`;
fuzz(
  'an extracted indicator is where it is said to be, canonical, and survives defanging',
  3000,
  textOf(IOCS),
  (text) => {
    for (const { start, end, original, type, value } of domain.extractIndicators(text).indicators) {
      expect(text.slice(start, end)).toBe(original);
      expect(domain.parseIndicator(value, type)).toMatchObject({ type, value });
      expect(domain.parseIndicator(domain.defang(value, type), type)).toMatchObject({
        type,
        value,
      });
    }
  },
);

const VECTOR = mutated(
  'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  textOf('/ : AV AT Au VC X P', 4),
);
fuzz(
  'a CVSS vector gives only words',
  1000,
  fc.tuple(fc.constantFrom('2.0', '3.1', '4.0'), VECTOR),
  ([version, vector]) => {
    for (const word of Object.values(domain.baseMetricsOf({ version, vector })))
      expect(word).toMatch(/^[A-Z_]+$/);
  },
);

const CPE = mutated('cpe:2.3:a:acme:hub\\:x:1.0:*:*:*:*:*:*:*', textOf(': \\ * - %3a cpe:/', 3));
fuzz('a CPE name reads the same when it is written out again', 2000, CPE, (name) => {
  const cpe = domain.parseCpe(name);
  if (!cpe) return;
  const written = Object.values(cpe).map((field) => field.replace(/[\\:]/g, '\\$&'));
  if (written.at(-1) === written.at(-1)?.trim())
    expect(domain.parseCpe(`cpe:2.3:${written.join(':')}`)).toEqual(cpe);
});

const VERSION = textOf('0 1 2 10 . . . - _ + v rc beta sp p a l ( ) : 2099', 7);
fuzz(
  'two versions are in one order, whichever comes first',
  3000,
  fc.tuple(VERSION, VERSION),
  ([a, b]) => {
    const order = domain.compareVersions(a, b);
    expect([-1, 0, 1, null]).toContain(order);
    expect(domain.compareVersions(b, a)).toBe(order && -order);
  },
);

const DATE = fc.oneof(
  ...[
    '2099-02-28T23:59:59.5+05:30',
    '28/02/2099 11:59 pm',
    'Feb 28, 2099',
    '20990228T235959Z',
    '4070995200',
  ].map((sound) => mutated(sound, textOf('0 1 3 9 - / . : T Z + UTC March', 2))),
);
fuzz('a date is a real moment that reads back the same, or has a reason', 3000, DATE, (text) => {
  const { iso, error } = parseDate(text, 'day first');
  if (error !== undefined) return expect(error).not.toBe('');
  expect([new Date(iso).toISOString(), parseDate(iso).iso]).toEqual([iso, iso]);
});

const PATTERN = textOf("[ ] ( ) ' \\' \\\\ file:name url:value = IN LIKE NOT AND OR t' a.exe , %");
fuzz('a STIX pattern gives back any value, and invents none', 2000, PATTERN, (text) => {
  const written = stixPattern({ type: 'mutex', value: text });
  expect(readPattern(written)).toEqual({
    values: [{ type: 'mutex', value: text }],
    isComplete: true,
  });
  for (const { value } of readPattern(`[file:name = ${text}]`)?.values ?? [])
    expect(text.replaceAll('\\', '')).toContain(value.replaceAll('\\', ''));
});
