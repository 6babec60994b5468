import { setTimeout as sleep } from 'node:timers/promises';
import type { ListKind, SearchCriteria } from '@farwatch/domain';
import { readConfig } from '../src/config';
import type { Context } from '../src/http/context';
import { openInstallation } from '../src/installation';
import type { Host } from '../src/jobs';
import { addUser, findUser } from '../src/modules/accounts/users';
import { loadViewer } from '../src/modules/accounts/viewer';
import { addArrivals } from '../src/modules/alerts/arrivals';
import { matchArrivals } from '../src/modules/alerts/matchArrivals';
import { writeSearch } from '../src/modules/savedSearches/repository';
import { searchList } from '../src/modules/search/list';
import { LISTS } from '../src/modules/search/lists';
import {
  actorAt,
  corpusSize,
  COUNTRIES,
  ORGANISATIONS,
  productAt,
  SECTORS,
  wordAt,
} from './corpus';
import { printTimings, type Timing } from './timing';

const SEARCH_WORKER = new URL('../dist/searchWorker.js', import.meta.url);
const DOMAIN = 'alerts.bench.example';
const USERS = 500;
const NEW_RECORDS = [
  ['report', 'reports', 200],
  ['sighting', 'sightings', 400],
  ['cve', 'cves', 400],
] as const;

/** Ten searches, which differ from user to user. */
function searchesOf(
  user: number,
  actors: number,
): [ListKind, string, SearchCriteria['filters']?][] {
  const word = (offset: number): string => wordAt(100 + user * 10 + offset);
  const actor = `"${actorAt(user % actors).name}"`;
  const sector = [{ key: 'sector', value: SECTORS[user % SECTORS.length] ?? '' }];
  return [
    ['reports', word(0)],
    ['reports', `(${word(1)} OR ${word(2)}) AND NOT ${word(3)}`],
    ['reports', `actor:${actor}`],
    ['reports', `${word(4)}*`, sector],
    ['myReports', word(5)],
    ['sightings', `actor:${actor}`],
    ['sightings', `org_country:"${COUNTRIES[user % COUNTRIES.length]}"`, sector],
    ['cves', `vendor:${productAt(1 + user, 1).vendor}`],
    ['cves', `${word(6)} AND cvss_score:[7 TO 10]`],
    ['cves', `${word(7)} OR ${word(8)}`],
  ];
}

async function addSearchers(host: Host, actors: number): Promise<Context> {
  return host.db.transaction().execute(async (db) => {
    let context: Context | undefined;
    for (let user = 0; user < USERS; user++) {
      const email = `user${user}@${DOMAIN}`;
      const organisation = ORGANISATIONS[user % ORGANISATIONS.length];
      await addUser(db, { email, role: 'CNTNT', organisation }, host.now());
      const viewer = await loadViewer(db, (await findUser(db, email))?.id ?? 0, host.now());
      if (!viewer) continue;
      context = { ...host, viewer };
      for (const [at, [kind, term, filters = []]] of searchesOf(user, actors).entries()) {
        const name = `${user}/${at}`;
        const search = { id: name, name, kind, term, filters, dates: 'ALL_TIME' } as const;
        await writeSearch({ ...context, db }, { ...search, isSystem: false, notifyOnIngest: true });
      }
    }
    if (!context) throw new Error('No user could be added.');
    return context;
  });
}

async function searchUntil(
  name: string,
  context: Context,
  work: Promise<unknown>,
): Promise<Timing> {
  let isDone = false;
  void work.finally(() => (isDone = true));
  const milliseconds: number[] = [];
  for (let index = 0; !isDone; index++, await sleep(50)) {
    const started = performance.now();
    await searchList(LISTS.cves, context, { searchTerm: wordAt(20 + index * 7) });
    milliseconds.push(performance.now() - started);
  }
  return { name, milliseconds };
}

/** Treats the corpus's newest records as arrivals. It leaves the folder as it found it. */
export async function benchAlerts(folder: string, scale: number): Promise<void> {
  const installation = await openInstallation(folder, { searchWorker: SEARCH_WORKER });
  const host = { ...installation, config: readConfig({}) };
  const { db, now } = host;
  const tidy = async (): Promise<void> => {
    await db.deleteFrom('users').where('email', 'like', `%@${DOMAIN}`).execute();
    await db.deleteFrom('arrivals').execute();
  };
  await tidy();
  const context = await addSearchers(host, corpusSize(scale).actors);
  await searchUntil('Warming up', context, sleep(1000));
  const quiet = await searchUntil('A CVE search, no matching', context, sleep(3000));
  for (const [kind, table, count] of NEW_RECORDS) {
    const rows = await db
      .selectFrom(table)
      .select('id')
      .orderBy('id', 'desc')
      .limit(count)
      .execute();
    await addArrivals(
      db,
      kind,
      rows.map(({ id }) => id),
      now(),
    );
  }

  const started = performance.now();
  const busy = await searchUntil('A CVE search, during matching', context, matchArrivals(host));
  const seconds = (performance.now() - started) / 1000;
  const { matches } = await db
    .selectFrom('alerts')
    .select(({ fn }) => fn.sum<number>('count').as('matches'))
    .executeTakeFirstOrThrow();
  console.log(
    `Alerts: 1,000 records against ${USERS * 10} searches in ${seconds.toFixed(1)} s, with ${matches} matches.`,
  );
  printTimings([quiet, busy]);
  await tidy();
  await installation.close();
}
