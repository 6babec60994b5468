import { expect, it } from 'vitest';
import { compileWarninglists, parseIndicator, type Warninglist } from '.';

const list = (
  name: string,
  matching: Warninglist['matching'],
  entries: string[],
  attributeTypes: string[] = [],
): Warninglist => ({ name, matching, entries, attributeTypes });

const covering = compileWarninglists([
  list('tlds', 'string', ['EXAMPLE', 'COM']),
  list('tlds as hosts', 'hostname', ['example', 'github.io']),
  list('vendor', 'string', ['.vendor.example', 'exact.example'], ['domain', 'url']),
  list('shorteners', 'hostname', ['short.example'], ['hostname']),
  list('sandboxes', 'substring', ['box.example', '/detonate/']),
  list('ranges', 'cidr', ['192.0.2.0/25', '2001:DB8::/32', '198.51.100.53'], ['ip-dst']),
  list('contacts', 'regex', ['/^(ABUSE|noc)\\@/i', '/(/'], ['email-src']),
  list('empty files', 'string', ['AB'.repeat(16)], ['filename|md5']),
]);

it.each([
  ['any.example', []],
  ['example.github.io', []],
  ['vendor.example', ['vendor']],
  ['https://cdn.vendor.example/x', ['vendor']],
  ['notvendor.example', []],
  ['exact.example', ['vendor']],
  ['sub.exact.example', []],
  ['www.short.example', ['shorteners']],
  ['https://short.example/x', []],
  ['a.box.example', ['sandboxes']],
  ['box.example.evil.test', []],
  ['https://a.test/detonate/1', ['sandboxes']],
  ['192.0.2.127', ['ranges']],
  ['192.0.2.128', []],
  ['192.0.2.0/24', []],
  ['198.51.100.53', ['ranges']],
  ['2001:db8:1::/48', ['ranges']],
  ['abuse@a.example', ['contacts']],
  ['ab'.repeat(16), ['empty files']],
])('%s is covered by %j', (text, names) => {
  expect(covering(parseIndicator(text)!)).toEqual(names);
});
