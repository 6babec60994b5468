import {
  HELP_TOPICS,
  REQUEST_QUEUE_PATH,
  matchRoute,
  paths,
  readListState,
} from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadSample } from '../../sample/loadSample';
import { TestServer } from '../../testing/testServer';
import { HELP_PAGES } from './helpPages';

const HELP = `query ($name: String!) { help(name: $name) { name content } }`;
const SECTIONS = ['reports', 'myReports', 'actors', 'sightings', 'iocs', 'cves'];
const LIST_QUERIES = {
  reports: 'reports(searchTerm: $term, dateValue: $dates)',
  myReports: 'organisationReports(searchTerm: $term, dateValue: $dates)',
  actors: 'dossiers(query: $term, dateValue: $dates)',
  sightings: 'sightings(searchTerm: $term, dateValue: $dates)',
  cves: 'cves(search: $term, dateFilter: $dates)',
};

const links = Object.entries(HELP_PAGES).flatMap(([page, text]) =>
  [...text.matchAll(/\[(`[^`]+`|[^[\]]+)\]\(([^)]*)\)/g)].map(([, label, href]) => ({
    page,
    label,
    href,
    url: new URL(href, 'http://portal.example'),
  })),
);
const examples = links.filter(({ url }) => url.search !== '');

let server, reader;
beforeAll(async () => {
  server = await TestServer.start({ offersSampleAccounts: true });
  await loadSample(server.installation);
  reader = await server.callerFor('quinn@quillfeather.example');
  const body = JSON.stringify({ consent: true });
  await reader.fetch('/api/aisearch/consent', { method: 'PUT', body });
});
afterAll(() => server.stop());

async function countFound({ pathname, searchParams }: URL): Promise<number> {
  const term = searchParams.get('q') ?? '*';
  if (pathname === paths.aiSearch) {
    const body = JSON.stringify({ ask: term });
    const reply = await reader.fetch('/api/aisearch/search', { method: 'POST', body });
    return (await reply.json()).data.references.length;
  }
  if (pathname === paths.iocs) {
    const rows = await reader.get(`query ($term: String!) { lookUpIocs(text: $term) { status } }`, {
      term,
    });
    return rows.filter(({ status }) => status === 'MATCHED').length;
  }
  if (pathname === paths.search) {
    const counts = SECTIONS.map((section) => `${section} { totalCount }`).join(' ');
    const found = await reader.get(
      `query ($term: String) { federatedSearch(searchTerm: $term) { ${counts} } }`,
      { term },
    );
    return SECTIONS.reduce((sum, section) => sum + found[section].totalCount, 0);
  }
  const kind = Object.keys(LIST_QUERIES).find((list) => paths[list] === pathname);
  const { dates } = readListState(kind, searchParams);
  // A list ignores what it cannot read, and would then find everything.
  expect([...searchParams]).toEqual([dates === 'ALL_TIME' ? ['q', term] : ['date', dates]]);
  const query = `query ($term: String, $dates: DateValue) { ${LIST_QUERIES[kind]} { totalCount } }`;
  return (await reader.get(query, { term, dates })).totalCount;
}

describe('help(name)', () => {
  it('gives every page, to account management too', async () => {
    const manager = await server.callerFor('max@quillfeather.example');
    for (const name of HELP_TOPICS) {
      expect(await manager.get(HELP, { name })).toEqual({ name, content: HELP_PAGES[name] });
      expect(HELP_PAGES[name]).toContain('\n## ');
    }
    expect(new Set(Object.values(HELP_PAGES)).size).toBe(13);
    expect(await manager.get('{ help { name } }')).toEqual({ name: 'index' });
  });

  it.each(['', 'nowhere', 'constructor', 'cves.md'])('has no page named "%s"', async (name) => {
    expect(await reader.get(HELP, { name })).toBeNull();
  });
});

describe('the pages', () => {
  it('link only to routes of the portal', () => {
    expect(links).toHaveLength(Object.values(HELP_PAGES).join().split('](').length - 1);
    // Under Administration, any word would pass for an organisation's id.
    const fixed = [...Object.values(paths), REQUEST_QUEUE_PATH];
    const broken = links.filter(({ href, url: { pathname } }) => {
      const route = matchRoute(pathname);
      return !href.startsWith(pathname) || !route || (route.id && !fixed.includes(pathname));
    });
    expect(broken).toEqual([]);
  });

  it('have examples in every area that can be searched', () => {
    const lacking = HELP_TOPICS.filter((topic) => !examples.some(({ page }) => page === topic));
    expect(lacking).toEqual(['index', 'service_requests', 'administration']);
  });

  it.each(examples)('$page: $label finds something in the sample', async ({ label, url }) => {
    if (label.startsWith('`')) expect(url.searchParams.get('q')).toBe(label.slice(1, -1));
    expect(await countFound(url)).toBeGreaterThan(0);
  });
});
