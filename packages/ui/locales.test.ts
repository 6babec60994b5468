import { readdirSync, readFileSync } from 'node:fs';
import { LOCALES } from '@farwatch/domain';
import { describe, expect, it } from 'vitest';
import * as namespaces from './src/i18n/namespaces';

const FOLDERS = { interface: './locales/', 'mail and refusals': '../../apps/mock-api/locales/' };
const PLURAL = /_(one|two|few|many|other)$/;
const KEPT_AS_IS = /Farwatch|\bTLP\b|\b(?:MISP|TAXII|STIX|CVSS|EPSS|NVD|AND)\b|ATT&CK/g;

const read = (url) => JSON.parse(readFileSync(url, 'utf8'));
const flat = (tree, path = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flat(value, `${path}${key}.`),
  );
const marksIn = (text) => [...new Set(text.match(/{{.*?}}|<\/?\w+\/?>/g))].sort();
const namespacesIn = (folder) =>
  readdirSync(new URL('en-US', folder)).map((name) => name.replace('.json', ''));

/** A form for exactly one or two things may spell the number out. Russian's `one` also serves 21. */
function mayLackCount(locale, form) {
  const rules = new Intl.PluralRules(locale);
  return /one|two/.test(form) && ![0, 3, 21, 101].some((count) => rules.select(count) === form);
}

it('has a module for each English file', () => {
  const folder = new URL(FOLDERS.interface, import.meta.url);
  expect(
    Object.values(namespaces)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(namespacesIn(folder).sort());
});

describe.each(Object.entries(FOLDERS))('the strings of the %s', (_name, path) => {
  const folder = new URL(path, import.meta.url);
  const english = new Map(
    namespacesIn(folder).flatMap((name) =>
      flat(read(new URL(`en-US/${name}.json`, folder)), `${name}.`),
    ),
  );

  it('have plural forms wherever a number counts a noun', () => {
    const counting = /{{\w+, number}} (?!is|was|has)[a-z]+s\b|}} (characters|items|entries)\b/;
    const formless = [...english].filter(([key, text]) => counting.test(text) && !PLURAL.test(key));
    // One key can follow only one number, and neither side of a widget is ever under three.
    expect(formless.filter(([key]) => key !== 'dashboard.said.resized')).toEqual([]);
  });

  it.each(LOCALES)('have in %s every key, plural form and placeholder', (locale) => {
    const strings =
      locale === 'en-US' ? english : new Map(flat(read(new URL(`${locale}.json`, folder))));
    const forms = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
    const keys = [...english.keys()].flatMap((key) =>
      PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : key,
    );
    const wanted = new Set(keys);
    expect(
      [...wanted].filter((key) => !strings.get(key)?.trim()),
      'missing',
    ).toEqual([]);
    expect(
      [...strings.keys()].filter((key) => !wanted.has(key)),
      'unknown',
    ).toEqual([]);
    if (locale === 'en-US') return;

    const mismatched = [...strings].filter(([key, text]) => {
      const form = PLURAL.exec(key)?.[1] ?? '';
      const source = english.get(key.replace(PLURAL, '_other'));
      const singular = form === 'one' ? english.get(key) : source;
      const isOptional = (mark) =>
        mark.startsWith('{{count') ? mayLackCount(locale, form) : !singular.includes(mark);
      const [marks, used] = [marksIn(source), marksIn(text)];
      return (
        used.some((mark) => !marksIn(source + singular).includes(mark)) ||
        marks.some((mark) => !used.includes(mark) && !isOptional(mark))
      );
    });
    expect(mismatched, 'placeholders').toEqual([]);

    const sourceOf = (key) => english.get(key.replace(PLURAL, '_other'));
    const renamed = [...strings].filter(
      ([key, text]) =>
        !/_(one|two)$/.test(key) &&
        sourceOf(key)
          .match(KEPT_AS_IS)
          ?.some((name) => !text.includes(name)),
    );
    expect(renamed, 'names and operators').toEqual([]);
    const copied = [...strings].filter(([key, text]) => text === sourceOf(key));
    expect(copied.length / strings.size, 'share left in English').toBeLessThan(0.12);
  });
});
