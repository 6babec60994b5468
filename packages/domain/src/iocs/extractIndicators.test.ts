import fc from 'fast-check';
import { expect, it } from 'vitest';
import { extractIndicators } from '.';

const values = (text: string) => extractIndicators(text).indicators.map(({ value }) => value);
const HASH = 'ab'.repeat(16);

it.each([
  ['192.0.2.1,192.0.2.2', ['192.0.2.1', '192.0.2.2']],
  ['It called a.example.', ['a.example']],
  ['BÜCHER.example. xn--bcher-kva.example', ['xn--bcher-kva.example']],
  [`${HASH} md5:${HASH.toUpperCase()} ${HASH}.exe`, [HASH]],
  [
    'HTTPS://S.Example/AbC https://s.example/abc',
    ['https://s.example/AbC', 'https://s.example/abc'],
  ],
  ['::ffff:192.0.2.0/120, [2001:db8::1]:443', ['192.0.2.0/24', '2001:db8::1']],
  ['ioc:2001:db8::1.', ['2001:db8::1']],
  ['src=192.0.2.1:5123 dst=192.0.2.2/tcp root@192.0.2.3', ['192.0.2.1', '192.0.2.2', '192.0.2.3']],
  ['192.0.2.1-192.0.2.9', ['192.0.2.1', '192.0.2.9']],
  ['http://a.example/x,phishing,b.example', ['http://a.example/x', 'b.example']],
  ['http://a.example/x,y', ['http://a.example/x,y']],
  [
    'b.test\r\n- hxxp://a[.]example/x,y.html\r\nc.test',
    ['b.test', 'http://a.example/x,y.html', 'c.test'],
  ],
  ['a.example/map/51.5,-0.12,15z', ['http://a.example/map/51.5,-0.12,15z']],
  [
    'http://a.test/?f=a,b&c=d\nhttp://b.test/x,y',
    ['http://a.test/?f=a,b&c=d', 'http://b.test/x,y'],
  ],
  ['a.example,b.example', ['a.example', 'b.example']],
  ['http://a.example/x,b.example', ['http://a.example/x', 'b.example']],
  ['http://a.example/x,http://b.example/y', ['http://a.example/x', 'http://b.example/y']],
  ['http://a.example/x,Emotet,2024-03-01', ['http://a.example/x']],
  ['http://a.example/x,', ['http://a.example/x']],
  ['url,family\n\nhttp://a.example/x,Emotet', ['http://a.example/x']],
  [
    'http://a.test/x?y=1,Emotet\nhttp://b.test/y,Qakbot',
    ['http://a.test/x?y=1', 'http://b.test/y'],
  ],
  ['See http://a.example/x,then go', ['http://a.example/x']],
  ['http://a.example/x?y=1;url;b.example', ['http://a.example/x?y=1', 'b.example']],
  ['url;http://a.example/x,y;b.test', ['http://a.example/x,y', 'b.test']],
  ['url\thttp://a.example/x,y;z', ['http://a.example/x,y;z']],
  ['http://a.example/x,y;z\tb.test', ['http://a.example/x,y;z', 'b.test']],
  ['1;http://a.example/x;score=5', ['http://a.example/x']],
  ['http://a.example/..;/x;jsessionid=1', ['http://a.example/..;/x;jsessionid=1']],
  ['"http://a.example/x,y";b.test', ['http://a.example/x,y', 'b.test']],
  ['[link](http://a.example/b_(c)).', ['http://a.example/b_(c)']],
  ['{"url":"http:\\/\\/a.example\\/x"}', ['http://a.example/x']],
  ['From: A <U@a.example>', ['u@a.example']],
  ['u [at] a [dot] example', ['u@a.example']],
  ['hxxp://a[.example/x and b.]example', ['http://a.example/x', 'b.example']],
  ['hxxp://a\\.test/x b\\.example C:\\me\\.aws', ['http://a.test/x', 'b.example']],
  ['访问a.example获取', ['a.example']],
  ['\\\\a.example\\share and abcdefgh.onion', ['a.example', 'abcdefgh.onion']],
])('finds the indicators in %s', (text, expected) => {
  expect(values(text)).toEqual(expected);
});

it.each([
  'setup.exe report.zip install.sh README.md setup[.]exe',
  'System.Net System.IO WScript.Shell ASP.NET document.open() user.name',
  'version 1.2.3.4, v2.3.4.5, 1.2.3, Chrome/120.0.0.0, 10.0.19041.1',
  'versions 9.1.0.1, 9.2.0.3 and 9.3.0.1; 7.1.2.3 and earlier',
  'C:\\Windows\\System32\\more.com /usr/lib/libc.so',
  '12:30:45 00:1a:2b:3c:4d:5e std::vector e.g. T1059.001 wait...it ended.It began',
])('finds nothing in %s', (text) => {
  expect(extractIndicators(text)).toEqual({ indicators: [], invalid: [] });
});

it('reports tokens that were meant as indicators', () => {
  const { indicators, invalid } = extractIndicators(`a.example bad..example 192.0.2.010 ${HASH}0`);
  expect(indicators).toHaveLength(1);
  expect(invalid.map(({ original, problem }) => [original, problem])).toEqual([
    ['bad..example', 'domain'],
    ['192.0.2.010', 'leading-zero'],
    [`${HASH}0`, 'hash'],
  ]);
});

it('stops reading once it has more than it was asked for', () => {
  const { indicators, invalid } = extractIndicators('a.test a.test 192.0.2.010 b.test c.test', 2);
  expect([indicators.length, invalid.length]).toEqual([2, 1]);
});

it('keeps the first spelling, and whether any was defanged', () => {
  expect(extractIndicators('192.0.2[.]7 A.example b.test a[.]example').indicators).toMatchObject([
    { original: '192.0.2[.]7', start: 0, end: 11, wasDefanged: true },
    { original: 'A.example', start: 12, end: 21, wasDefanged: true },
    { original: 'b.test', wasDefanged: false },
  ]);
});

it('gives spans of the text as it was written', () => {
  const piece = fc.constantFrom(
    'a',
    '[.]',
    ' (dot) ',
    'example',
    'hxxp[://]',
    '\u200b',
    ' ',
    '.',
    '/',
    '😀',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const { indicators, invalid } = extractIndicators(text);
      for (const { start, end, original } of [...indicators, ...invalid]) {
        expect(text.slice(start, end)).toBe(original);
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
});
