import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFederatedTerm } from './federatedTerm';
import { findField } from './fields';
import { parseQuery } from './parseQuery';
import { printQuery, printValue } from './printer';
import { intervalOf } from './values';

const withoutSpans = (tree) =>
  JSON.parse(JSON.stringify(tree, (key, value) => (key === 'span' ? undefined : value)));

function treeOf(text, scope = 'all') {
  const parsed = parseQuery(text, scope);
  if (!parsed.ok) throw new Error(`${text}: ${parsed.problem.code}`);
  return withoutSpans(parsed.tree);
}

const term = (value, field = null, isQuoted = false) => ({ kind: 'term', field, value, isQuoted });

describe('values', () => {
  it.each([
    'http://a.example/x/y?z=1&w=2#f',
    'sip://*',
    'C++',
    'T1059.001',
    'CVE-2021-44228',
    '2001:db8::1',
    'fe80::1',
    '[2001:db8::1]:443',
    'hxxps[://]a[.]example',
    'u[at]a(dot)example',
    'C:\\Windows\\a.exe',
    'cpe:2.3:a:acme:tool',
  ])('reads %s as one value', (text) => {
    expect(treeOf(text)).toEqual(term(text));
    expect(treeOf(`ioc:${text}`)).toEqual(term(text, 'ioc'));
  });

  it('ignores case and accents in field names', () => {
    expect(treeOf('Actor:x')).toEqual(term('x', 'actor'));
    expect(treeOf('RÉGION: x')).toEqual(term('x', 'region'));
  });

  it('reads curly quotes as quotes', () => {
    expect(treeOf('“paper moth”')).toEqual(term('paper moth', null, true));
  });

  it('drops punctuation between words, but never turns it into everything', () => {
    expect(treeOf('a - b')).toEqual(treeOf('a b'));
    expect(treeOf('--')).toEqual(term('--'));
  });

  it.each(['', '  ', '*'])('reads %j as everything', (text) => {
    expect(treeOf(text)).toEqual({ kind: 'all' });
  });
});

describe('operators', () => {
  it('binds NOT, then AND, then OR', () => {
    expect(treeOf('a b OR c AND NOT d')).toEqual({
      kind: 'or',
      children: [
        { kind: 'and', children: [term('a'), term('b')] },
        { kind: 'and', children: [term('c'), { kind: 'not', child: term('d') }] },
      ],
    });
  });

  it('applies a field to a whole group', () => {
    expect(treeOf('tag:(a OR "b c")')).toEqual(treeOf('tag:a OR tag:"b c"'));
    expect(treeOf('epss:(>0.1 AND <0.2)')).toEqual(treeOf('epss:>0.1 epss:<0.2'));
  });
});

describe('problems', () => {
  it.each([
    ['loader (v2', 'unclosedBracket', '('],
    ['a AND', 'missingOperand', 'AND'],
    ['OR a', 'missingOperand', 'OR'],
    ['a AND OR b', 'missingOperand', 'OR'],
    ['a ()', 'missingOperand', '('],
    ['"open', 'unclosedQuote', '"open'],
    ['a) b', 'unopenedBracket', ')'],
    ['tag:', 'missingValue', 'tag:'],
    ['tag:(title:a)', 'nestedField', 'title:'],
    ['epss:[1 TO', 'badRange', '[1 TO'],
    ['epss:[2 TO 1]', 'reversedRange', 'epss:[2 TO 1]'],
    ['title:>3', 'rangeOnText', 'title:>3'],
    ['cvss_score:high', 'badNumber', 'cvss_score:high'],
    ['date:2026-02-30', 'badDate', 'date:2026-02-30'],
    ['date:01/02/2026', 'badDate', 'date:01/02/2026'],
    ['kev:maybe', 'badBoolean', 'kev:maybe'],
  ])('%s is %s', (text, code, marked) => {
    const { problem } = parseQuery(text, 'all');
    expect(problem.code).toBe(code);
    expect(text.slice(problem.span.start, problem.span.end)).toBe(marked);
  });

  it("names the scope's fields when one is unknown", () => {
    const { problem } = parseQuery('vendor:acme', 'actors');
    expect(problem).toMatchObject({ code: 'unknownField', field: 'vendor' });
    expect(problem.validFields).toContain('origin');
    expect(problem.validFields).not.toContain('title');
  });

  it.each([
    ['tooDeep', 20, (size) => `${'('.repeat(size)}a${')'.repeat(size)}`],
    ['tooManyClauses', 256, (size) => 'a '.repeat(size)],
    ['tooLong', 4000, (size) => 'a'.repeat(size)],
  ])('%s begins just past %i', (code, limit, textOf) => {
    expect(parseQuery(textOf(limit), 'reports').ok).toBe(true);
    expect(parseQuery(textOf(limit + 1), 'reports').problem).toMatchObject({ code, limit });
  });
});

describe('dates', () => {
  const interval = (text, scope) => {
    const leaf = treeOf(text, scope);
    const { min, max } = intervalOf(leaf, findField(scope, leaf.field));
    return [min, max].map((time) => (Number.isFinite(time) ? new Date(time).toISOString() : null));
  };

  it.each([
    ['date:2026-03-01', '2026-03-01T00:00:00.000Z', '2026-03-01T23:59:59.999Z'],
    ['date:>2026-02', '2026-03-01T00:00:00.000Z', null],
    ['date:[2025 TO 2026-03-01}', '2025-01-01T00:00:00.000Z', '2026-02-28T23:59:59.999Z'],
    ['date:<="2026-03-01 10:00:00"', null, '2026-03-01T10:00:00.999Z'],
  ])('%s covers whole periods', (text, ...ends) => {
    expect(interval(text, 'reports')).toEqual(ends);
  });

  it('reads a "from" field as on or after', () => {
    expect(interval('last_seen_from:2026-03-01T10:00:00Z', 'sightings')).toEqual([
      '2026-03-01T10:00:00.000Z',
      null,
    ]);
  });
});

describe('a pasted list', () => {
  const hashes = (count) => Array.from({ length: count }, (_, i) => `${i}`.padStart(64, 'a'));

  it('is cut to 45 words in scope All, not counting AND', () => {
    expect(readFederatedTerm(hashes(45).join(' AND '), 'all').isIocListCut).toBe(false);
    const cut = readFederatedTerm(hashes(200).join('\n'), 'all');
    expect(cut).toMatchObject({ ok: true, tree: null, isIocListCut: true, iocWords: hashes(45) });
  });

  it('is refused above 200 words', () => {
    expect(readFederatedTerm(hashes(200).join(' '), 'iocs').iocWords).toHaveLength(200);
    expect(readFederatedTerm(hashes(201).join(' '), 'iocs').problem.code).toBe('tooManyIocs');
  });
});

describe('the printer', () => {
  const bound = (...values) =>
    fc.option(fc.record({ value: fc.constantFrom(...values), isInclusive: fc.boolean() }));
  const field = fc.constantFrom(null, 'title', 'ioc');
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 5 },
      fc.record({
        kind: fc.constant('term'),
        field,
        value: fc.constantFrom('a', 'C++', 'b?*', '2001:db8::1', 'http://a.example/?x', 'ü', 'or'),
        isQuoted: fc.constant(false),
      }),
      fc.record({
        kind: fc.constant('term'),
        field,
        value: fc.string({ unit: fc.constantFrom(...'a "\\“():*', 'AND') }),
        isQuoted: fc.constant(true),
      }),
      fc.record({
        kind: fc.constant('range'),
        field: fc.constant('date'),
        from: bound('2020', '2021-02-03 04:05:06'),
        to: bound('2030-01', '2031-02-03T04:05:06Z'),
      }),
      fc.constant({ kind: 'all' }),
      fc.record({ kind: fc.constant('not'), child: tie('node') }),
      fc.record({
        kind: fc.constantFrom('and', 'or'),
        children: fc.array(tie('node'), { minLength: 2, maxLength: 3 }),
      }),
    ),
  }));

  it('prints nested groups as they were typed', () => {
    const text = '(a OR b) AND NOT (c OR (d AND e))';
    expect(printQuery(treeOf(text))).toBe('(a OR b) AND NOT (c OR d AND e)');
    expect(treeOf(printQuery(treeOf(text)))).toEqual(treeOf(text));
  });

  it('prints any tree so that it parses back', () => {
    fc.assert(
      fc.property(node, (tree) => {
        expect(treeOf(printQuery(tree))).toEqual(withoutSpans(tree));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('answers any text with a tree that prints back, or a problem inside the text', () => {
    const pieces = [
      ...'()"[]{}<>=:*?\\ - ',
      'a',
      'AND ',
      ' OR ',
      'NOT ',
      ' TO ',
      'tag:',
      'epss:',
      '1',
    ];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }), (text) => {
        const parsed = parseQuery(text, 'all');
        if (parsed.ok) expect(treeOf(printQuery(parsed.tree))).toEqual(withoutSpans(parsed.tree));
        else expect(parsed.problem.span.end).toBeLessThanOrEqual(text.length);
      }),
      { seed: 2, numRuns: 20_000 },
    );
  });

  it('spells any value so that it stays one literal value', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (value) => {
        expect(treeOf(`tag:${printValue(value)}`)).toMatchObject({ field: 'tag', value });
      }),
      { seed: 3 },
    );
  });
});
