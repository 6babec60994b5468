import { beforeAll, expect, it } from 'vitest';
import { parseQuery } from '@farwatch/domain';
import { titlesFound } from '../modules/publishing/testing';
import { highlighterFor } from '../modules/search/highlights';
import { farwatch } from '../testing/builtCommand';
import { domainList } from './testing/contents';
import { fileOf, prepare, serve, type Prepared } from './testing/rig';

const HOSTS = 30_000;
const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

let prepared: Prepared;
beforeAll(async () => {
  prepared = await prepare();
  await farwatch(prepared.folder, 'import', fileOf('hosts.txt', domainList(HOSTS)));
});

it("cuts off one user's costly searches, in their language, while another's are answered", async () => {
  const { admin, other } = await serve(prepared);
  // Each pattern stands for tens of thousands of terms.
  const term = times(
    250,
    (at) => `*${'?'.repeat(at % 5)}${'hostparexmle'[at % 12]}*${'?'.repeat(at / 60)}*`,
  );
  const search = `reports(searchTerm: "${term.join(' OR ')}") { totalCount }`;
  const query = `{ ${times(6, (at) => `a${at}: ${search}`).join(' ')} }`;
  const costly = admin.caller
    .fetch('/api/graphql', {
      method: 'POST',
      body: JSON.stringify({ query }),
      headers: { 'accept-language': 'de' },
    })
    .then((reply) => reply.json());

  let [isRunning, answered] = [true, 0];
  void costly.finally(() => (isRunning = false));
  for (; isRunning && answered < 10; answered++)
    expect(await titlesFound(other.caller, 'host7')).toHaveLength(1);
  expect(isRunning).toBe(true);

  expect((await costly).errors[0]).toMatchObject({
    message: expect.stringContaining('10 Sekunden'),
    extensions: { code: 'TOO_COSTLY' },
  });
  expect(await titlesFound(admin.caller, 'host7')).toHaveLength(1);
}, 180_000);

it('compares a long list with IOC patterns in steps, and misses or repeats nothing', async () => {
  const { admin } = await serve(prepared);
  const pageOf = (page: number) =>
    admin.caller.get(
      `query ($page: Int) { federatedSearch(searchTerm: "*0.part*", searchEndpoints: [iocs], page: $page) {
        iocs { totalCount content { signature } } } }`,
      { page },
    );
  const pages = await Promise.all([1, 2, 3].map(pageOf));
  expect(pages[0].iocs.totalCount).toBe(HOSTS / 10);
  expect(pages.flatMap(({ iocs }) => iocs.content.map(({ signature }) => signature))).toEqual(
    domainList(HOSTS).match(/.*0\.part.*/g),
  );
});

it('marks only the start of a huge text for hundreds of patterns, and all of it for a word', () => {
  const marked = (term: string, text: string) =>
    highlighterFor(parseQuery(term, 'all').tree).excerpt('body', text).length;
  const filler = 'x '.repeat(2_000_000);
  const patterns = times(250, (at) => `*n${at}*`).join(' OR ');
  expect(marked(patterns, `heron7 ${filler}`)).toBe(1);
  expect(marked(patterns, `${filler} heron7`)).toBe(0);
  expect(marked('heron7', `${filler} heron7`)).toBe(1);
});
