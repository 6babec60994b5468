import { expect, test } from './harness';
import { importFile } from './harness/command';
import { expectCount, searchBox, searchFor } from './harness/search';

const ADDRESS = 'http://a.example/x/y?z=1&w=2#f';
const TITLE = 'Late <b>evening</b> report';
const LATE = '2026-03-01T23:30:00.000Z';

function bundle(serial: number, name: string, description: string, patterns: string[]): object {
  const id = (type: string, index: number): string =>
    `${type}--00000000-0000-4000-8000-00000000${serial}00${index}`;
  const dated = { spec_version: '2.1', created: LATE, modified: LATE };
  const indicators = patterns.map((pattern, index) => ({
    ...dated,
    type: 'indicator',
    id: id('indicator', index),
    pattern,
    pattern_type: 'stix',
    valid_from: LATE,
  }));
  const report = {
    ...dated,
    type: 'report',
    id: id('report', 0),
    name,
    description,
    published: LATE,
    object_refs: indicators.map((indicator) => indicator.id),
  };
  return { type: 'bundle', id: id('bundle', 0), objects: [report, ...indicators] };
}

const FILES = {
  Public: bundle(
    1,
    TITLE,
    `A C++ dropper, Trojan/Quillon, calls sip://relay.example and www.b.example by T1059.001 from a café. 攻撃者は東京の銀行を狙った。`,
    [`[url:value = '${ADDRESS}']`, `[ipv6-addr:value = '2001:db8::1']`],
  ),
  Unsold: bundle(2, 'Withheld title', 'Withheld text.', [`[domain-name:value = 'unsold.example']`]),
  Lists: {
    name: 'Shared relays',
    version: 1,
    description: 'Invented.',
    type: 'cidr',
    matching_attributes: ['ip-dst'],
    list: ['2001:db8::/120'],
  },
};

test.beforeAll(async ({ server }) => {
  for (const [subscription, content] of Object.entries(FILES)) {
    const options = ['--subscription', subscription];
    await importFile(server, `${subscription}.json`, JSON.stringify(content), ...options);
  }
});

test('a URL is a literal match, and survives reload and Back', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/search');
  const report = page
    .getByRole('table', { name: 'Indicators' })
    .getByRole('link', { name: TITLE })
    .first();
  await searchFor(page, ADDRESS);
  await expect(report).toBeVisible();
  await page.reload();
  await expect(searchBox(page)).toHaveValue(ADDRESS);
  await searchFor(page, 'nonesuch');
  await expect(report).toHaveCount(0);
  await page.goBack();
  await expect(searchBox(page)).toHaveValue(ADDRESS);
  await expect(report).toBeVisible();
});

test('awkward terms are read as values', async ({ page, signInAs }) => {
  await signInAs('hospitalConsumer');
  await page.goto('/documents');
  for (const term of [
    'ioc:2001:db8::1',
    'sip://*',
    'C++',
    'T1059.001 AND quillon',
    '“C++ dropper”',
    'cafe',
    '東京',
    'Title:evening',
    'b.example',
    '(quillon OR nonesuch) AND NOT (absent OR (dropper AND absent))',
  ]) {
    await test.step(term, async () => {
      await searchFor(page, term);
      await expect(page).toHaveURL((url) => url.searchParams.get('q') === term);
      await expectCount(page, 1);
      await expect(page.getByRole('link', { name: TITLE })).toBeVisible();
    });
  }
});

test('a warning and a withheld report show beside their indicators', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/sigs_checker');
  await searchFor(page, '2001:0DB8:0:0:0:0:0:0001 unsold[.]example');
  await expect(page.getByRole('row', { name: TITLE })).toContainText(
    'on the warninglist Shared relays',
  );
  const withheld = page.getByRole('row', { name: 'unsold' });
  await expect(withheld).toContainText('outside of your subscription');
  await expect(withheld.getByRole('cell').getByRole('link')).toHaveText(['Contact us for access']);
  await expect(withheld.getByRole('rowheader').getByRole('link')).toHaveAttribute(
    'href',
    '/ioc-clarification?ioc=unsold.example&type=domain',
  );
  await expect(page.getByText('Withheld title')).toHaveCount(0);
});

for (const timezoneId of ['Asia/Tokyo', 'America/Los_Angeles']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('a late report has its UTC day, and is found on it', async ({ page, signInAs }) => {
      await signInAs('CNTRBR');
      await page.goto('/documents?q=quillon&from=2026-03-02');
      await expectCount(page, 0);
      await page.getByRole('button', { name: /^Date: / }).click();
      await page.getByRole('textbox', { name: 'From' }).fill('01/03/2026');
      await page.getByRole('textbox', { name: 'To', exact: true }).fill('01/03/2026');
      await page.getByRole('button', { name: 'Apply' }).click();
      await expect(page.locator('article time')).toHaveText('2026-03-01');
    });
  });
}
