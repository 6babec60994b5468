import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadSample } from '../../sample/loadSample';
import { TestServer } from '../../testing/testServer';
import { askWidget, countAt, everyWidget, figuresIn } from './testing';

let server;
beforeAll(async () => {
  server = await TestServer.start({ offersSampleAccounts: true });
  await loadSample(server.installation);
}, 600_000);
afterAll(() => server.stop());

/** Gives the kinds that showed a number above zero. */
async function checkEveryNumber(email, widgets) {
  const caller = await server.callerFor(email);
  const [listed, counting] = [new Map(), new Set()];
  for (const settings of widgets) {
    const { data, error } = await askWidget(caller, settings);
    if (error?.code === 'OUTSIDE_SUBSCRIPTION') continue;
    for (const { link, count } of figuresIn(data)) {
      if (!listed.has(link)) listed.set(link, await countAt(caller, link));
      expect(count, link).toBe(listed.get(link));
      if (count > 0) counting.add(settings.kind);
    }
    const sum = (figures) => figures.reduce((all, { count }) => all + count, 0);
    if (settings.by === 'time') expect(sum(data.bars)).toBe(data.total.count);
    for (const bar of settings.kind === 'cveChart' && settings.by === 'time' ? data.bars : [])
      expect(sum(bar.parts)).toBe(bar.count);
  }
  return [...counting];
}

const kindsOf = (widgets) => [...new Set(widgets.map(({ kind }) => kind))];

describe('every figure, bar and part of a bar', { timeout: 600_000 }, () => {
  it.each([
    ['its first dates', {}],
    ['all time', { dates: 'ALL_TIME' }],
    ['a custom range', { dates: { from: '2026-04-08', to: '2026-06-10' } }],
    ['a range with no start', { dates: { to: '2026-06-10' } }],
  ])('leads to a list of the same number, over %s', async (_, dates) => {
    const widgets = everyWidget().map((settings) => ({ ...settings, ...dates }));
    expect(await checkEveryNumber('quinn@quillfeather.example', widgets)).toEqual(kindsOf(widgets));
  });

  it('does so when limited to vendors', async () => {
    const caller = await server.callerFor('quinn@quillfeather.example');
    const { data } = await askWidget(caller, { kind: 'cveChart', by: 'vendor' });
    const vendors = data.bars.slice(1, 3).map(({ key }) => key);
    const widgets = everyWidget()
      .filter((settings) => settings.vendors)
      .map((settings) => ({ ...settings, vendors }));
    expect(await checkEveryNumber(caller.email, widgets)).toEqual(kindsOf(widgets));
    const limited = await askWidget(caller, { kind: 'cveChart', by: 'vendor', vendors });
    expect(limited.data.bars.map(({ key }) => key)).toEqual(vendors);
  });

  it('does so for a user who has reports alone, and is refused the rest', async () => {
    expect(await checkEveryNumber('pip@puddlecombe.example', everyWidget())).toEqual([
      ...['changes', 'reportEvent', 'reportCarousel', 'indicatorEvent'],
      ...['tags', 'chart', 'stat', 'serviceInformation'],
    ]);
  });
});
