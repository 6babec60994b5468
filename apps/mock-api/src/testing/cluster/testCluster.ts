import { randomBytes } from 'node:crypto';
import type { ClusterUrls } from '../../cluster/urls';
import { connectOpenSearch } from '../../search/openSearch/connect';

/** What the set-up of `npm run test:cluster` tells each test file. */
export interface ClusterRun {
  /** Starts the name of each database and index of the run. It is also the template database's. */
  readonly name: string;
  readonly databaseUrl: string;
  readonly searchUrl: string;
  readonly apiPorts: readonly number[];
}

export interface TestCluster extends ClusterUrls {
  remove(): Promise<void>;
}

export const RUN_VARIABLE = 'FARWATCH_TEST_CLUSTER_RUN';

/** Undefined in the ordinary run. */
export function clusterRun(): ClusterRun | undefined {
  const text = process.env[RUN_VARIABLE];
  return text ? (JSON.parse(text) as ClusterRun) : undefined;
}

export function urlWithPath(url: string, path: string): string {
  return Object.assign(new URL(url), { pathname: `/${path}` }).href;
}

export async function administer<Row extends object>(
  url: string,
  statement: string,
): Promise<Row[]> {
  const { default: pg } = await import('pg');
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(statement)).rows;
  } finally {
    await client.end();
  }
}

/** Its locale orders and lowers text unlike SQLite, so that any reliance on the locale shows. */
export const BLANK_DATABASE =
  "template template0 encoding 'UTF8' locale_provider icu icu_locale 'en-US'";

/** Making an index costs more than most tests do, so a new database takes over the last one's, emptied. */
async function inheritIndex({ database, search }: ClusterUrls): Promise<void> {
  const { id } = await (await connectOpenSearch(search)).indexWriter.state();
  if (!id) return;
  const emptying = await fetch(`${search}/_delete_by_query?refresh&q=*:*`, { method: 'POST' });
  await emptying.text();
  if (!emptying.ok) return;
  // The index remembers its deletions, and takes only changes with a later place in the queue.
  await administer(
    database,
    `insert into settings values ('index_id', '${id}');
    select setval(pg_get_serial_sequence('index_queue', 'sequence'), ${Date.now() * 1000})`,
  );
}

const slotsInUse = new Set<number>();

/** A new database, set up unless it is to be blank, and index names that no other test is using. */
export async function createTestCluster({ isBlank = false } = {}): Promise<TestCluster> {
  const run = clusterRun();
  if (!run) throw new Error('Run this test with `npm run test:cluster`.');
  let slot = 0;
  while (slotsInUse.has(slot)) slot += 1;
  slotsInUse.add(slot);
  const name = `${run.name}_${randomBytes(6).toString('hex')}`;
  const origin = isBlank ? BLANK_DATABASE : `template ${run.name} strategy file_copy`;
  await administer(run.databaseUrl, `create database ${name} ${origin}`);
  const urls = {
    database: urlWithPath(run.databaseUrl, name),
    search: urlWithPath(run.searchUrl, `${run.name}-${process.env.VITEST_POOL_ID}-${slot}`),
  };
  if (!isBlank) await inheritIndex(urls);
  return {
    ...urls,
    async remove() {
      await administer(run.databaseUrl, `drop database ${name} with (force)`);
      slotsInUse.delete(slot);
    },
  };
}
