import { expect, test } from 'vitest';
import { findPassage, passageAnchor } from './passageAnchor';

function found(passage: string, page: string): string | null {
  const span = findPassage(page, passageAnchor(passage));
  return span && page.slice(span.start, span.end);
}

test('tells a passage from its near twin', () => {
  const page =
    'The loader beacons every hour to the first host. The loader beacons every hour to the spare host.';
  expect(found('The loader beacons every hour to the spare host.', page)).toBe(
    'The loader beacons every hour to the spare host',
  );
});

test('survives defanging, footnotes and an address that only the page shows', () => {
  const shown =
    'It calls hxxps://a[.]example/x daily,[12] as the vendor (hxxps://b[.]example/a/long/path) says in its note';
  expect(
    found(
      'It calls https://a.example/x daily, as the vendor says in its note.',
      `Before. ${shown}. After.`,
    ),
  ).toBe(shown);
});

test.each(['Yes', '港湾事業者を狙う攻撃'])('finds the short passage %s', (passage) => {
  expect(found(passage, `Before: ${passage}. After.`)).toBe(passage);
});

test('finds nothing for a removed passage or a broken anchor', () => {
  expect(
    found('It once sent parcels to lighthouse keepers.', 'It once sent nothing at all.'),
  ).toBeNull();
  expect(findPassage('Any text', 'passage-99999-zz')).toBeNull();
});
