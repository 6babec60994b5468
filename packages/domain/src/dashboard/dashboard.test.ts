import { describe, expect, it } from 'vitest';
import { abilityFor, rulesFor } from '../access';
import { defaultLayout } from './defaultLayout';
import { newWidget, pairedWidgets, placeWidget, readPreferences, writePreferences } from './layout';
import { timeBuckets } from './timeBuckets';
import { mayShowWidget } from './widgetSettings';

const without = (...resources) =>
  abilityFor(
    'CNTNT',
    rulesFor('CNTNT').filter(({ resource }) => !resources.includes(resource)),
    { dossiers: true, sightings: true, cves: true, feed: true },
  );
const widget = newWidget({ kind: 'tags' }, []);
const idsOf = (widgets) => widgets.map(({ id }) => id).join('');

describe('the default layout', () => {
  it.each([[[]], [['cve']], [['dossier']], [['sighting']], [['cve', 'dossier', 'sighting']]])(
    'has full rows of what is allowed, without %j',
    (resources) => {
      const ability = without(...resources);
      const widgets = defaultLayout(ability);
      expect(widgets[0].settings).toEqual({ kind: 'changes', dates: 'LAST_VISIT' });
      expect(widgets.every(({ settings }) => mayShowWidget(ability, settings))).toBe(true);
      expect(widgets.some(({ settings }) => settings.kind === 'exposure')).toBe(
        !resources.includes('cve'),
      );
      let used = 0;
      for (const { width } of widgets) {
        expect(used + width).toBeLessThanOrEqual(12);
        used = (used + width) % 12;
      }
      expect(used).toBe(0);
      expect(readPreferences(writePreferences(widgets))).toEqual(widgets);
    },
  );
});

describe('preferences', () => {
  it.each([
    ...['', '{', 'null', '[]', '{"widgets":[]}', '{"version":1,"widgets":[null]}'],
    writePreferences([widget, widget]),
    writePreferences([{ ...widget, width: '4' }]),
    writePreferences([{ ...widget, settings: { kind: 'constructor' } }]),
    writePreferences([{ ...widget, settings: { kind: 'tags', dates: { from: 1 } } }]),
  ])('cannot be read from %s', (json) => expect(readPreferences(json)).toBeNull());

  it('may be empty, and have their sizes brought within bounds', () => {
    expect(readPreferences(writePreferences([]))).toEqual([]);
    expect(readPreferences(writePreferences([{ ...widget, width: 99, height: -1 }]))).toEqual([
      { ...widget, width: 12, height: 4 },
    ]);
  });
});

describe('arranging', () => {
  const [a, b, c] = [...'abc'].map((id) => ({ ...widget, id }));

  it('moves a widget, and stops at either end', () => {
    const orders = [-1, 1, 2, 9].map((index) => idsOf(placeWidget([a, b, c], b, index)));
    expect(orders).toEqual(['bac', 'abc', 'acb', 'acb']);
  });

  it('pairs small neighbours only', () => {
    expect([...pairedWidgets([a, b, c])]).toEqual(['a', 'b']);
    expect([...pairedWidgets([a, { ...b, width: 8 }, c])]).toEqual([]);
  });
});

describe('time buckets', () => {
  it.each([
    ['2024-02-27', '2024-03-01', 4, '2024-02-27'],
    ['2026-03-04', '2026-06-04', 14, '2026-03-08'],
    ['2025-06-15', '2026-06-15', 13, '2025-06-30'],
    ['2023-03-04', '2026-12-25', 16, '2023-03-31'],
    ['1999-06-15', '2026-06-15', 28, '1999-12-31'],
    ['1988-10-01', '2026-12-25', 39, '1988-12-31'],
    ['0001-01-01', '9999-12-31', 10, '0999-12-31'],
  ])('cover each day from %s to %s once', (first, last, count, firstEnd) => {
    const buckets = timeBuckets(first, last);
    expect([buckets.length, buckets[0].to]).toEqual([count, firstEnd]);
    const dayAfter = (day) => Date.parse(day) + 86_400_000;
    expect([...buckets.map(({ from }) => Date.parse(from)), dayAfter(last)]).toEqual([
      Date.parse(first),
      ...buckets.map(({ to }) => dayAfter(to)),
    ]);
  });
});
