import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cpeMatchesOf,
  parseCpe,
  type AffectedProduct,
  type ConfigurationNode,
  type CpeMatch,
} from '../cves';
import { claimsOf } from './claims';
import { productKeyOf } from './productKey';
import { draftOfLine } from './productLine';
import { judge, type Judgement } from './verdicts';
import { releaseOf } from './versionRange';

const match = (name: string, vulnerable = true): CpeMatch => ({
  uri: `cpe:2.3:a:${name}`,
  vulnerable,
});
const range = (name: string, minVersion: string, maxVersion: string): CpeMatch => ({
  ...match(name),
  minVersion,
  maxVersion,
  minInclusive: true,
});
const anyOf = (...matches: CpeMatch[]): ConfigurationNode => ({ operator: 'OR', matches });
const allOf = (...children: ConfigurationNode[]): ConfigurationNode => ({
  operator: 'AND',
  children,
});
const not = (node: ConfigurationNode): ConfigurationNode => ({ ...node, negate: true });

function judgeAll(
  configurations: ConfigurationNode[],
  owned: string[],
  affected: AffectedProduct[] = [],
): Judgement[] {
  const claimed = claimsOf({ configurations, affected, vendors: [], isRejected: false });
  const holdings = owned.flatMap((name) => {
    const cpe = parseCpe(`cpe:2.3:a:${name}`);
    const key = (cpe && productKeyOf(cpe.vendor, cpe.product)) ?? '';
    const claims = claimed.get(key)?.claims;
    return cpe && claims ? { key, claims, release: releaseOf(cpe.version, cpe) } : [];
  });
  return holdings.map((self) => judge(self, holdings));
}
const reasons = (...args: Parameters<typeof judgeAll>): string[] =>
  judgeAll(...args).map(({ reason }) => reason);
const app = (...versions: string[]): string[] => versions.map((version) => `acme:app:${version}`);
const APP = anyOf(range('acme:app', '1.0', '2.0'));

describe('versions', () => {
  it('are inside a range up to but not including its end', () => {
    expect(
      reasons([anyOf(range('acme:app', '1.1.1', '1.1.1l'))], app('1.1.0g', '1.1.1k', '1.1.1l')),
    ).toEqual(['OUT_OF_RANGE', 'IN_RANGE', 'OUT_OF_RANGE']);
  });

  it('are decided by their own branch', () => {
    const branches = anyOf(
      range('acme:app', '6.0', '6.0.5'),
      range('acme:app', '6.2', '6.2.3'),
      range('acme:app', '6.4', '6.4.9'),
    );
    expect(judgeAll([branches], app('6.4.6', '6.4.10', '6.2.5'))).toMatchObject([
      { verdict: 'AFFECTED', matchIndex: 2 },
      { verdict: 'NOT_AFFECTED', matchIndex: 2 },
      { verdict: 'NOT_AFFECTED', matchIndex: 1 },
    ]);
  });

  it('leave doubt when missing or without order', () => {
    expect(reasons([APP], app('*', '-', 'vista'))).toEqual([
      'NO_VERSION',
      'NO_VERSION',
      'UNORDERED_VERSIONS',
    ]);
    expect(reasons([anyOf(match('acme:app:-'))], app('-', '3'))).toEqual([
      'IN_RANGE',
      'UNORDERED_VERSIONS',
    ]);
    expect(reasons([anyOf(match('acme:app:*'))], app('*', '3'))).toEqual(['IN_RANGE', 'IN_RANGE']);
  });

  it('have updates, however they are written', () => {
    expect(
      reasons([anyOf(match('acme:app:7.4:p1'))], app('7.4:p1', '7.4p1', '7.4p2', '7.4:-', '7.4')),
    ).toEqual(['IN_RANGE', 'IN_RANGE', 'OUT_OF_RANGE', 'OUT_OF_RANGE', 'NO_VERSION']);
    expect(reasons([APP], app('2.0:rc1', '2.0:sp1'))).toEqual(['IN_RANGE', 'OUT_OF_RANGE']);
  });
});

describe('platforms', () => {
  const onOther = [allOf(APP, anyOf(match('other:os:-', false)))];
  const onOwn = [allOf(APP, anyOf(match('acme:os:-', false)))];

  it('are not affected themselves, unless the part may ship inside them', () => {
    expect(judgeAll(onOther, ['other:os:10'])).toMatchObject([
      { verdict: 'NOT_AFFECTED', reason: 'RUNNING_ON', matchIndex: 1 },
    ]);
    expect(judgeAll(onOwn, ['acme:os:10'])).toMatchObject([
      { verdict: 'POSSIBLY_AFFECTED', reason: 'MAY_BE_BUNDLED' },
    ]);
    expect(reasons(onOwn, ['acme:os:10', ...app('2.0')])).toEqual(['RUNNING_ON', 'OUT_OF_RANGE']);
  });

  it('leave doubt until they are on the list', () => {
    expect(reasons(onOther, app('1.5'))).toEqual(['UNKNOWN_PLATFORM']);
    expect(reasons(onOther, [...app('1.5'), 'other:os:10'])).toEqual(['IN_RANGE', 'RUNNING_ON']);
  });

  it('are all needed where a nested node joins them', () => {
    const nested = [
      allOf(APP, {
        operator: 'OR',
        children: [allOf(anyOf(match('x:os', false)), anyOf(match('y:db', false)))],
      }),
    ];
    expect(reasons(nested, [...app('1.5'), 'x:os'])[0]).toBe('UNKNOWN_PLATFORM');
    expect(reasons(nested, [...app('1.5'), 'x:os', 'y:db'])[0]).toBe('IN_RANGE');
  });

  it('when negated clear only the product itself, since a list does not say what runs where', () => {
    expect(reasons([allOf(APP, not(anyOf(match('acme:app:1.5'))))], app('1.5', '1.6'))).toEqual([
      'EXCLUDED',
      'IN_RANGE',
    ]);
    const unlessOs = [allOf(APP, not(anyOf(match('other:os', false))))];
    expect(reasons(unlessOs, app('1.5'))).toEqual(['IN_RANGE']);
    expect(reasons(unlessOs, [...app('1.5'), 'other:os'])[0]).toBe('UNKNOWN_PLATFORM');
  });
});

describe("a CNA's word", () => {
  const word: AffectedProduct = {
    source: 'acme',
    role: 'cna',
    vendor: 'Acme, Inc.',
    product: 'Acme App',
    versions: [{ version: '1.0', lessThan: '5.0', status: 'affected' }],
  };

  it("gives way to NVD's ranges", () => {
    expect(reasons([APP], app('1.5', '3.0'), [word])).toEqual(['IN_RANGE', 'OUT_OF_RANGE']);
  });

  it('alone is unconfirmed, and clears only what it speaks of', () => {
    expect(reasons([], app('3.0', '5.0', '0.9'), [word])).toEqual([
      'UNCONFIRMED',
      'OUT_OF_RANGE',
      'UNCONFIRMED',
    ]);
    expect(reasons([], app('0.9'), [{ ...word, defaultStatus: 'unaffected' }])).toEqual([
      'OUT_OF_RANGE',
    ]);
  });
});

describe('in any tree', () => {
  const name = fc.constantFrom('acme:app', 'acme:os', 'other:os');
  const number = fc.nat(5).map(String);
  const leaf = fc
    .tuple(name, number, number, fc.boolean())
    .map(([one, from, to, vulnerable]) => ({ ...range(one, from, to), vulnerable }));
  const treeOf = (depth: number): fc.Arbitrary<ConfigurationNode> =>
    fc.record({
      operator: fc.constantFrom('AND', 'OR'),
      negate: fc.constantFrom(false, false, true),
      matches: fc.array(leaf, { maxLength: 3 }),
      children: depth > 0 ? fc.array(treeOf(depth - 1), { maxLength: 2 }) : fc.constant([]),
    });
  const trees = fc.array(treeOf(2), { maxLength: 2 });

  it('knowing less of a product never clears it', () => {
    fc.assert(
      fc.property(trees, number, fc.constantFrom('*', 'vista'), (nodes, known, vague) => {
        const verdictAt = (version: string) =>
          judgeAll(nodes, app(version))[0]?.verdict ?? 'NOT_AFFECTED';
        if (verdictAt(known) !== 'NOT_AFFECTED') expect(verdictAt(vague)).not.toBe('NOT_AFFECTED');
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('an affected verdict points at a vulnerable match that holds the version', () => {
    fc.assert(
      fc.property(trees, number, (nodes, version) => {
        const [judgement] = judgeAll(nodes, app(version));
        if (judgement?.verdict !== 'AFFECTED') return;
        const {
          uri,
          vulnerable,
          minVersion = '',
          maxVersion = '',
        } = cpeMatchesOf(nodes)[judgement.matchIndex ?? -1] ?? {};
        expect([uri, vulnerable, minVersion <= version, version < maxVersion]).toEqual([
          'cpe:2.3:a:acme:app',
          true,
          true,
          true,
        ]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it.each([
  ['Acme App 1.1.1k', { name: 'Acme App', version: '1.1.1k' }],
  ['Acme App; 2.0 SP1', { name: 'Acme App', version: '2.0 SP1' }],
  ['7-Zip', { name: '7-Zip' }],
  ['pkg:deb/debian/app@1%3A2.4-1?arch=all', { name: 'app', version: '2.4-1' }],
])('reads the line %s', (line, draft) => expect(draftOfLine(line)).toEqual(draft));
