import { expect, expectAccessible, test, watchRequests } from './harness';
import { countOf, expectCount, searchBox, tick } from './harness/search';

test('has twelve columns, whose cells filter', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/sightings');
  await expect(page.getByRole('columnheader')).toHaveText([
    'Sighting ID',
    'Org ID',
    'Sector',
    'Country',
    'Region',
    'First Seen',
    'Last Seen',
    'Actor',
    'Actor class',
    'Type',
    'Infection Conf',
    'Org Conf',
  ]);
  await expect(page.getByRole('group', { name: 'Sightings by country' })).toBeVisible();
  await expectAccessible(page);

  const countries = page.locator('tbody td:nth-child(4)');
  const country = await countries.first().innerText();
  await countries.first().getByRole('button').click();
  await expect(countries).toHaveText(Array.from({ length: 10 }, () => country));
  await countries.first().getByRole('button').click();
  await expect(page).toHaveURL('/sightings');
  await expect(page.locator('tbody [aria-pressed=true], main [aria-busy=true]')).toHaveCount(0);

  const id = await page.locator('tbody td').first().innerText();
  await page
    .getByRole('link', { name: /^Request clarification/ })
    .first()
    .click();
  await expect(page).toHaveURL(`/sighting-clarification?sighting=${id.trim()}`);
});

test('builds an OR query from the map and its list', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/sightings');
  const map = page.getByRole('group', { name: 'Sightings by country' });
  const list = page.getByRole('group', { name: 'Countries', exact: true });
  const listed = (name: string) => list.getByRole('checkbox', { name });
  const counts = [await countOf(listed('Brazil')), await countOf(listed('Singapore'))] as const;

  await map.getByRole('checkbox', { name: /^Brazil/ }).click();
  await expect(searchBox(page)).toHaveValue('org_country:Brazil');
  await tick(listed('Singapore'));
  await expect(searchBox(page)).toHaveValue('org_country:Brazil OR org_country:Singapore');
  await expectCount(page, counts[0] + counts[1]);

  await map.getByRole('checkbox', { checked: true }).press('Space');
  await expect(searchBox(page)).toHaveValue('org_country:Singapore');
  await expectCount(page, counts[1]);
});

test('filters from the sector chart, at 100 rows', async ({ page, signInAs }) => {
  await signInAs('GLBADM');
  await page.goto('/sightings?size=100');
  const retail = page
    .getByRole('group', { name: 'Sectors', exact: true })
    .getByRole('checkbox', { name: 'Retail' });
  const promised = await countOf(retail);
  await tick(retail);
  await expectCount(page, promised);
  await expect(page.locator('tbody td:nth-child(3)')).toHaveText(
    Array.from({ length: 100 }, () => 'Retail'),
  );
});

test('says so when the subscription ends in mid-session', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  // The server refuses those lists' saved searches too, and the browser logs each refusal.
  allowConsoleErrors(/403.*\/api\/saved-searches\/(sightings|actors)/);
  await signInAs('CNTNT');
  const quiet = watchRequests(page);
  await page.goto('/documents');
  await expect(page.getByRole('article').first()).toBeVisible();
  await quiet();
  // The page keeps the permissions that it loaded, while the server now answers a narrower user.
  await signInAs('hospitalConsumer');
  await page.getByRole('tab', { name: 'Sightings' }).click();
  await expect(
    page.getByText(
      'You are unable to view the selected sighting as they are not included in your subscription.',
    ),
  ).toBeVisible();
  await page.getByRole('tab', { name: 'Actors' }).click();
  await expect(page.getByText('Actor profiles are outside of your subscription.')).toBeVisible();
});
