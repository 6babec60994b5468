import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addressRange,
  checkIndicator,
  coveringRanges,
  defang,
  extractIndicators,
  hostOf,
  iocTypeFromName,
  parentDomains,
  parseIndicator,
  refang,
} from '.';

const parse = (text: string) => parseIndicator(text)!;

describe('parseIndicator', () => {
  it.each([
    ['192.0.2[.]7', 'ipv4', '192.0.2.7'],
    ['192.0.2.7:8080', 'ipv4', '192.0.2.7'],
    ['192.0.2.7/32', 'ipv4', '192.0.2.7'],
    ['::ffff:192.0.2.7', 'ipv4', '192.0.2.7'],
    ['192.0.2.77/24', 'cidr', '192.0.2.0/24'],
    ['::ffff:192.0.2.0/120', 'cidr', '192.0.2.0/24'],
    ['2001:0DB8:0:0:0:0:0:0190', 'ipv6', '2001:db8::190'],
    ['[2001:db8::1]:443', 'ipv6', '2001:db8::1'],
    ['BÜCHER.example.', 'domain', 'xn--bcher-kva.example'],
    ['xn--bcher-kva.example', 'domain', 'xn--bcher-kva.example'],
    ['*.a.example', 'domain', 'a.example'],
    ['a[[.]]exam\u200bple', 'domain', 'a.example'],
    ['a\\[.\\]example', 'domain', 'a.example'],
    ['report[.]zip', 'domain', 'report.zip'],
    ['hxxps[://]a[.]example', 'url', 'https://a.example'],
    ['https://a.example:443/', 'url', 'https://a.example'],
    ['HTTPS://S.Example/AbC?Q=1#F', 'url', 'https://s.example/AbC?Q=1#F'],
    ['a.example:81/gate.php', 'url', 'http://a.example:81/gate.php'],
    ['http//a.example/x', 'url', 'http://a.example/x'],
    ['http://[2001:DB8:0::1]:81/x', 'url', 'http://[2001:db8::1]:81/x'],
    ['U[at]a(dot)example', 'email', 'u@a.example'],
    ['AB'.repeat(16), 'md5', 'ab'.repeat(16)],
    ['aB'.repeat(20), 'sha1', 'ab'.repeat(20)],
    ['ab'.repeat(32), 'sha256', 'ab'.repeat(32)],
    ['ab'.repeat(64), 'sha512', 'ab'.repeat(64)],
  ])('reads %s', (original, type, value) => {
    expect(parseIndicator(` ${original}\t`)).toEqual({ type, value, original });
  });

  it.each([
    ['192.0.2.010', 'leading-zero'],
    ['192.0.2.256', 'address'],
    ['192.0.2', 'address'],
    ['192.0.2.0/33', 'range'],
    ['2001:db8:::1', 'address'],
    ['bad..example', 'domain'],
    ['setup.exe', 'file-name'],
    ['report.zip', 'file-name'],
    ['http://bad..example/', 'url'],
    ['u@nowhere', 'email'],
    ['ab'.repeat(17), 'hash'],
    ['hello', 'unrecognised'],
    [' ', 'empty'],
  ])('refuses %s as %s', (text, problem) => {
    expect(checkIndicator(text)).toMatchObject({ indicator: null, problem });
  });

  it('lets the shape correct a hint, and takes a named type at its word', () => {
    expect(parseIndicator('192.0.2.1', 'domain')?.type).toBe('ipv4');
    expect(parseIndicator('ab'.repeat(20), 'md5')?.type).toBe('sha1');
    expect(parseIndicator('report.zip', 'domain')?.type).toBe('domain');
    expect(parseIndicator('A.example', 'filename')).toMatchObject({
      type: 'filename',
      value: 'A.example',
    });
  });

  it('knows the words for types', () => {
    const words = [
      'ip-dst',
      'IP Address',
      'hostname',
      'SHA-256',
      'FileHash-MD5',
      'btc',
      'notes',
      '',
    ];
    expect(words.map(iocTypeFromName)).toEqual([
      'ipv4',
      'ipv4',
      'domain',
      'sha256',
      'md5',
      'wallet',
      null,
      null,
    ]);
  });
});

describe('for any indicator', () => {
  const domain = fc.stringMatching(/^[a-zA-Züéя][a-z\d]{0,8}(\.[a-z]{1,5})?\.example$/);
  const plain = fc.oneof(
    fc.ipV4().filter((address) => !/^\d\.\d\.\d+\.0$/.test(address)),
    fc.tuple(fc.ipV4(), fc.nat(32)).map((parts) => parts.join('/')),
    fc.stringMatching(/^2001:[\da-f]{1,4}::[\dA-F]{1,4}$/),
    domain,
    domain.map((host) => `User.1@${host}`),
    fc
      .tuple(domain, fc.stringMatching(/^[\w./=?&-]{0,20}\w$/))
      .map((parts) => `https://${parts.join('/')}`),
    fc.stringMatching(/^[\da-fA-F]{40}$/),
  );
  const pieces = [
    'a',
    'É',
    '.',
    '[',
    ']',
    '(',
    ')',
    '[.]',
    ':',
    '/',
    '@',
    'hxxp://',
    '1',
    '.example',
    '?',
    ' ',
  ];
  const noise = fc
    .array(fc.constantFrom(...pieces), { maxLength: 12 })
    .map((parts) => parts.join(''));
  const written = fc.oneof(
    plain,
    fc.ipV6(),
    fc.webUrl(),
    noise,
    noise.map((path) => `http://a.example/${path}`),
  );
  const indicator = written.map((text) => parseIndicator(text)!).filter(Boolean);
  const runs = { seed: 5, numRuns: 2000 };

  it('the canonical form is its own canonical form', () => {
    fc.assert(
      fc.property(indicator, ({ type, value }) => {
        expect(parseIndicator(value, type)).toMatchObject({ type, value });
      }),
      runs,
    );
  });

  it('refanging undoes defanging', () => {
    fc.assert(
      fc.property(indicator, ({ type, value }) => {
        expect(refang(defang(value, type))).toBe(value);
      }),
      runs,
    );
  });

  it('a defanged value has the same canonical form', () => {
    fc.assert(
      fc.property(indicator, ({ type, value }) => {
        expect(parseIndicator(defang(value, type))).toMatchObject({ type, value });
      }),
      runs,
    );
  });

  it('asking for some prefix lengths only leaves out the other ranges', () => {
    const address = fc.oneof(fc.ipV4(), fc.ipV6()).map(parse);
    fc.assert(
      fc.property(address, fc.uniqueArray(fc.nat(128)), (one, lengths) => {
        expect(coveringRanges(one, new Set(lengths))).toEqual(
          coveringRanges(one).filter((range) => lengths.includes(Number(range.split('/')[1]))),
        );
      }),
      { ...runs, numRuns: 200 },
    );
  });

  it('extraction finds what parsing reads, defanged or not', () => {
    fc.assert(
      fc.property(plain, fc.boolean(), (text, isDefanged) => {
        const { indicators } = extractIndicators(
          `Seen: ${isDefanged ? defang(text) : text}, twice.`,
        );
        expect(indicators.map(({ value }) => value)).toEqual([parse(text).value]);
      }),
      runs,
    );
  });
});

it('defangs network indicators only, and only once', () => {
  expect(defang('https://a.example/x')).toBe('hxxps://a[.]example/x');
  expect(defang('u@a.example', 'email')).toBe('u[@]a[.]example');
  expect(defang('2001:db8::1')).toBe('2001[:]db8[:][:]1');
  expect(defang('a[.]example')).toBe('a[.]example');
  expect(defang('a.exe', 'filename')).toBe('a.exe');
});

describe('what surrounds an indicator', () => {
  it('finds the ranges that hold an address', () => {
    expect(coveringRanges(parse('2001:db8:a::1'))).toContain('2001:db8:a::/48');
    expect(coveringRanges(parse('2001:db8:b::1'))).not.toContain('2001:db8:a::/48');
    expect(coveringRanges(parse('192.0.0.0/3'))).toEqual([
      '192.0.0.0/3',
      '192.0.0.0/2',
      '128.0.0.0/1',
      '0.0.0.0/0',
    ]);
    expect(coveringRanges(parse('a.example'))).toEqual([]);
  });

  it('gives bounds that compare as text', () => {
    expect(addressRange(parse('192.0.2.0/24'))).toEqual({
      start: '00000000000000000000ffffc0000200',
      end: '00000000000000000000ffffc00002ff',
    });
    expect(addressRange(parse('a.example'))).toBeNull();
  });

  it("gives a URL's host", () => {
    expect(hostOf(parse('https://bank.example@a.example:81/x'))?.value).toBe('a.example');
    expect(hostOf(parse('http://[2001:db8::1]/'))).toMatchObject({
      type: 'ipv6',
      value: '2001:db8::1',
    });
  });

  it('stops above a public suffix', () => {
    expect(parentDomains('c.b.a.example')).toEqual(['b.a.example', 'a.example']);
    expect(parentDomains('b.example.co.uk')).toEqual(['example.co.uk']);
    expect(parentDomains('example.github.io')).toEqual([]);
  });
});
