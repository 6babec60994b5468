import { expect, it } from 'vitest';
import { createActorMatcher, findTechniqueIds } from '.';

const matcher = createActorMatcher([
  {
    tag: 'moth',
    name: 'APT99',
    aliases: ['Grey Moth', 'Shared Owl', 'Night Heron', 'Céleste', 'Twin Elk'],
  },
  {
    tag: 'heron',
    name: 'Night Heron',
    aliases: ['Shared Owl', 'ZINC', 'Grey Moth Junior'],
    entryNames: ['Twin Elk'],
  },
  { tag: 'silence', name: 'Silence' },
  { tag: 'flaw', name: 'CVE-2099-0001' },
]);

it.each([
  ['apt 99', 'moth'],
  ['Grey Moth Group', 'moth'],
  ['Night Heron', 'heron'],
  ['Twin Elk', 'heron'],
  ['Shared Owl', null],
  ['Nobody', null],
])('resolves %s to %s', (name, tag) => {
  expect(matcher.resolve(name)).toBe(tag);
});

it.each([
  ["APT99's tools (APT-99, apt99) and APT99", ['APT99', 'APT-99', 'apt99']],
  ['GREY MOTH, Grey\nMoth and GreyMoth', ['GREY MOTH', 'Grey\nMoth', 'GreyMoth']],
  ['Grey Moth Junior', ['Grey Moth Junior']],
  ['Celeste/APT99', ['Celeste', 'APT99']],
  ['组织APT99使用', ['APT99']],
  ['The Silence group, tracked as ZINC', ['Silence', 'ZINC']],
  ['APT990 XAPT99 a grey moth. It was Grey. Moth', []],
  ['Silence is golden. ZINC prices rose.', []],
  ['Shared Owl used CVE-2099-0001', []],
  ['https://a.example/apt99 APT99.exe Win32/APT99', []],
])('finds the mentions in %j', (text, names) => {
  expect(matcher.findMentions(text).map(({ name }) => name)).toEqual(names);
});

it('finds technique ids', () => {
  const text = '[T1059.001], /techniques/T1003/002/, T0803, T1105. AT1001 T10590 T9999 T1105';
  expect(findTechniqueIds(text)).toEqual(['T0803', 'T1003.002', 'T1059.001', 'T1105']);
});
