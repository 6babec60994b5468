import { expect, type Page, type Request } from '@playwright/test';
// By path, since the packages are not built when the browser tests run.
import { AREA_ROUTES } from '../../../../packages/domain/src/navigation/areas';
import { paths } from '../../../../packages/domain/src/navigation/paths';

const IDS = `{
  reports(searchTerm: "log4j") { content { id } }
  organisationReports { content { id } }
  dossiers { content { tag } }
  serviceRequestQueue { edges { node { id } } }
  organisationListingAll { content { organisationId } }
}`;

export const PUBLIC_PAGES = [
  '/login',
  '/reset/password',
  '/reset/password/no/one',
  '/registration/no/one',
  '/setup/none',
  '/maintenance',
  '/unsubscribe/none',
];

/** An address on the sample for each signed-in route. The page must be a global admin's. */
export async function everyPage(page: Page): Promise<string[]> {
  const reply = await page.request.post('/api/graphql', { data: { query: IDS } });
  const { data } = await reply.json();
  const [report, actor] = [data.reports.content[0].id, data.dossiers.content[0].tag];
  const request = data.serviceRequestQueue.edges[0].node.id;
  const ids: Record<string, string> = {
    '/document': report,
    '/publishing': report,
    '/my-reports/document': data.organisationReports.content[0].id,
    '/my-reports/actor': actor,
    '/actor': actor,
    '/cve': 'CVE-2099-1001',
    '/service-request/my-request': request,
    '/administration/requests': request,
    '/administration': data.organisationListingAll.content[1].organisationId,
  };
  const routes: readonly string[] = Object.values(AREA_ROUTES).flat();
  const sections = Object.values(paths).filter((path) =>
    /^\/(administration|publishing)\//.test(path),
  );
  // A request form has two addresses.
  const once = routes.filter((route) => !routes.includes(`/service-request${route}`));
  const filled = once.map((route) =>
    route.replace(/(.*)\/:id/, (_, base) => `${base}/${ids[base]}`),
  );
  const more = ['/search?q=log4j', '/administration/requests', '/nowhere'];
  return [...new Set([...filled, ...sections, ...more])];
}

const nextFrames = (page: Page): Promise<unknown> =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/**
 * Navigates as a link does, which is quicker than loading the portal again, and waits for all that
 * the page fetches. Chromium can miss a resize that falls in the same frame as new styles.
 */
export async function visit(page: Page, address: string): Promise<void> {
  const pending = new Set<Request>();
  const add = (request: Request): void => void pending.add(request);
  const remove = (request: Request): void => void pending.delete(request);
  // A resize may be about to replace the heading.
  await nextFrames(page);
  page.on('request', add).on('requestfinished', remove).on('requestfailed', remove);
  await page.evaluate((to) => {
    document.querySelector('h1')?.setAttribute('data-left', '');
    // The router numbers its entries, and warns of one that it cannot place.
    history.pushState({ idx: history.state.idx + 1 }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await expect(page.locator('h1:not([data-left])'), address).toHaveCount(1);
  await expect(page.locator('[aria-busy=true], [role=progressbar]'), address).toHaveCount(0);
  const isAtRest = async (): Promise<boolean> => {
    const wasIdle = pending.size === 0;
    await nextFrames(page);
    return wasIdle && pending.size === 0;
  };
  await expect.poll(isAtRest, { message: address, intervals: [20] }).toBe(true);
  page.off('request', add).off('requestfinished', remove).off('requestfailed', remove);
}

/** How far the page is wider than its window. A wide table must scroll inside its own region. */
export function overflowOf(page: Page): Promise<number> {
  return page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('[data-page]')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );
}
