import { expect, it } from 'vitest';
import { LOCALES, matchLocale } from './locales';

it.each([
  [['de'], 'de-DE'],
  [['de-AT'], 'de-DE'],
  [['no'], 'nb-NO'],
  [['nn'], 'nn-NO'],
  [['zh'], 'zh-CN'],
  [['zh-Hans-SG'], 'zh-CN'],
  [['PT_pt'], 'pt-BR'],
  [['cy', 'fr;q=0.8', 'en'], 'fr-FR'],
  [['en-GB', 'de'], 'en-US'],
  [[null, '', 'tlh', 'constructor'], 'en-US'],
])('finds for %j the locale %s', (tags, locale) => {
  expect(matchLocale(tags)).toBe(locale);
});

it('finds each of the 25 locales by its own tag', () => {
  expect(LOCALES.map((locale) => matchLocale([locale]))).toEqual(LOCALES);
  expect(LOCALES).toHaveLength(25);
});
