import { describe, expect, it } from 'vitest';
import type { ConfigurationNode } from './configuration';
import type { AffectedProduct, CveSource, KevEntry } from './cveSource';
import { NVD_SOURCE, type CvssMetric } from './cvss';
import { mergeCve, type CveParts } from './mergeCve';

const cveId = 'CVE-2099-0001';
const nvd = (more: Partial<CveSource> = {}): CveSource => ({
  cveId,
  origin: 'nvd',
  description: 'By NVD.',
  modified: '2099-02-01T00:00:00.000Z',
  ...more,
});
const cve5 = (more: Partial<CveSource> = {}): CveSource => ({
  cveId,
  origin: 'cve5',
  description: 'By the CNA.',
  modified: '2099-01-01T00:00:00.000Z',
  ...more,
});
const kev: KevEntry = {
  cveId,
  vendor: 'Acme Inc.',
  product: 'Edge VPN',
  description: 'Dubbed "EdgeMoth," it runs code.',
  dateAdded: '2099-03-04',
  isRansomware: true,
  notes: 'See https://acme.example/a ; https://acme.example/b.',
};
const vector = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';
const metric = (source: string, score: number): CvssMetric => ({
  version: '3.1',
  source,
  score,
  vector,
});
const node = (name: string, vulnerable = true): ConfigurationNode => ({
  operator: 'OR',
  matches: [{ uri: `cpe:2.3:${name}`, vulnerable }],
});
const byCna = (more: Partial<AffectedProduct>): AffectedProduct => ({
  source: 'acme',
  role: 'cna',
  ...more,
});
const productsOf = (parts: CveParts): string[] =>
  mergeCve(parts).vendors.map(
    ({ vendor, products }) => `${vendor}/${products.map(({ product }) => product).join()}`,
  );

describe('scores', () => {
  it("keeps every metric and shows NVD's", () => {
    const cve = mergeCve({
      nvd: nvd({ metrics: [metric(NVD_SOURCE, 9.8)] }),
      cve5: cve5({ metrics: [metric('acme', 3.8)] }),
    });
    expect(cve).toMatchObject({
      cvssScore: 9.8,
      cvssVersion: '3.1',
      severity: 'CRITICAL',
      vector,
      attackVector: 'NETWORK',
    });
    expect(cve.metrics.map(({ source }) => source)).toEqual([NVD_SOURCE, 'acme']);
  });

  it("lists once a CNA's metric that NVD repeats", () => {
    const repeated = { ...metric('psirt@acme.example', 9.8), vector: `${vector}/E:X` };
    const cve = mergeCve({
      nvd: nvd({ metrics: [repeated] }),
      cve5: cve5({ metrics: [metric('acme', 9.8)] }),
    });
    expect(cve.metrics).toEqual([{ ...repeated, exploitabilityScore: 3.9, impactScore: 5.9 }]);
  });

  it('tells unscored from a score of 0', () => {
    expect(mergeCve({ nvd: nvd() })).toMatchObject({ cvssScore: null, severity: null });
    expect(mergeCve({ nvd: nvd({ metrics: [metric('acme', 0)] }) })).toMatchObject({
      cvssScore: 0,
      severity: 'NONE',
    });
  });
});

describe('sources', () => {
  it('lets the newer record decide description and rejection', () => {
    const later = { modified: '2099-05-01T00:00:00.000Z', isRejected: true };
    expect(mergeCve({ nvd: nvd({ status: 'Analyzed' }), cve5: cve5(later) })).toMatchObject({
      ...later,
      status: 'Rejected',
      description: 'By the CNA.',
    });
    expect(
      mergeCve({ nvd: nvd(), cve5: cve5({ isRejected: true, status: 'Rejected' }) }),
    ).toMatchObject({ isRejected: false, status: null, description: 'By NVD.' });
  });

  it('makes a record from a KEV entry alone', () => {
    const cve = mergeCve({ kev, epss: { cveId, score: 0.5, percentile: 0.9, date: '2099-03-05' } });
    expect(cve).toMatchObject({
      origins: ['kev'],
      description: kev.description,
      created: '2099-03-04T00:00:00.000Z',
      cisaKev: true,
      kev: { dateAdded: '2099-03-04', isRansomware: true },
      nicknames: ['EdgeMoth'],
      categories: ['VPN'],
      tags: ['KEV', 'Ransomware', 'Exploit'],
      epssScore: 0.5,
      vendors: [{ vendor: 'acme', products: [{ product: 'edge_vpn', parsedProduct: 'Edge VPN' }] }],
    });
    expect(cve.references.map(({ url }) => url)).toEqual([
      'https://acme.example/a',
      'https://acme.example/b',
    ]);
  });

  it('makes no record from an EPSS score alone', () => {
    expect(() => mergeCve({ epss: { cveId, score: 0, percentile: 0, date: '' } })).toThrow(/needs/);
  });

  it('joins references by URL, and drops placeholder weaknesses beside real ones', () => {
    const url = 'https://acme.example/fix';
    const cve = mergeCve({
      nvd: nvd({ references: [{ url, tags: ['Patch'] }], weaknesses: ['NVD-CWE-noinfo'] }),
      cve5: cve5({
        references: [{ url, source: 'acme', tags: ['Mitigation', 'Patch'] }],
        weaknesses: ['CWE-20'],
      }),
    });
    expect(cve.references).toEqual([{ url, source: 'acme', tags: ['Patch', 'Mitigation'] }]);
    expect(cve.weaknesses).toEqual(['CWE-20']);
  });

  it.each<[Partial<CveSource>, boolean, boolean, boolean]>([
    [{}, false, false, false],
    [{ references: [{ url: 'a', tags: ['Patch'] }] }, true, false, false],
    [{ references: [{ url: 'a', tags: ['Exploit'] }] }, false, true, true],
    [{ kev: { dateAdded: '2099-01-01' } }, false, true, false],
    [{ ssvc: { exploitation: 'poc' } }, false, false, true],
  ])('derives the flags of %j', (more, hasPatch, hasExploit, hasPoc) => {
    expect(mergeCve({ nvd: nvd(more) })).toMatchObject({ hasPatch, hasExploit, hasPoc });
  });
});

describe('products', () => {
  it('leaves out platforms and negated nodes, and prefers NVD to the CNA', () => {
    const children = [
      node('a:acme:hub'),
      node('o:bolt:os', false),
      { ...node('a:acme:lite'), negate: true },
    ];
    const parts = {
      nvd: nvd({ configurations: [{ operator: 'AND', children }] }),
      cve5: cve5({ affected: [byCna({ vendor: 'X', product: 'Y' })] }),
      kev,
    };
    expect(productsOf(parts)).toEqual(['acme/hub']);
  });

  it("falls back on the CNA's, without n/a or what it calls unaffected", () => {
    const affected = [
      byCna({ vendor: 'Acme Networks', product: 'Gate OS' }),
      byCna({ role: 'adp', cpes: ['cpe:2.3:o:acmenetworks:gate-os:1'] }),
      byCna({
        vendor: 'Acme Networks',
        product: 'Cloud',
        versions: [{ version: 'All', status: 'unaffected' }],
      }),
      byCna({ vendor: 'Bolt', product: 'Old', defaultStatus: 'unaffected' }),
      byCna({ vendor: 'n/a', product: 'n/a' }),
      byCna({ vendor: 'n/a', packageName: 'mothlib' }),
    ];
    expect(productsOf({ nvd: nvd(), cve5: cve5({ affected }), kev })).toEqual([
      'acmenetworks/gate-os',
      'mothlib/mothlib',
    ]);
  });

  it.each([
    ['o:paloaltonetworks:pan-os', ['Firewall']],
    ['a:citrix:netscaler_gateway', ['VPN', 'Enterprise']],
    ['a:apache:log4j', ['Open-Source Libraries']],
    ['a:openssl:openssl', ['Open-Source Libraries']],
    ['a:microsoft:exchange_server', ['Enterprise', 'Email']],
    ['a:wordpress:wordpress', ['Web Applications']],
    ['a:acme:forms:1:*:*:*:*:wordpress', ['Web Applications']],
    ['o:cisco:ios_xe', ['Router']],
    ['a:acme:ios_casandra_blackmail', []],
  ])('puts %s in %j', (name, categories) => {
    expect(mergeCve({ nvd: nvd({ configurations: [node(name)] }) }).categories).toEqual(categories);
  });

  it('categorises by weakness where no product is known', () => {
    expect(mergeCve({ nvd: nvd({ weaknesses: ['CWE-79'] }) }).categories).toEqual([
      'Web Applications',
    ]);
  });
});
