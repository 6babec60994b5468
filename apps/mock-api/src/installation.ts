import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Kysely } from 'kysely';
import { openDatabase } from './cluster/openDatabase';
import type { ClusterUrls } from './cluster/urls';
import { migrate } from './database/migrate';
import { refuseEmptiedRecords, syncRecords } from './database/recordsFile';
import { readSetting, writeSetting } from './database/settings';
import { sqliteDialect } from './database/sqliteDialect';
import type { Database, Tables } from './database/tables';
import { addVendor } from './modules/accounts/organisations';
import type { IndexWriter, SearchEngine } from './search/engine';
import { SqliteIndexWriter } from './search/sqlite/indexWriter';
import { selfMending } from './search/sqlite/selfMending';
import { SqliteEngine } from './search/sqlite/sqliteEngine';
import { ThreadedEngine } from './search/threadedEngine';

/** An open data folder, or a cluster's two servers. */
export interface Installation {
  /** In a cluster it need not exist. It holds only the mail written for want of an SMTP server. */
  readonly folder: string;
  readonly db: Database;
  readonly engine: SearchEngine;
  readonly indexWriter: IndexWriter;
  readonly now: () => Date;
  readonly uploadReader?: URL;
  close(): Promise<void>;
}

export interface InstallationOptions {
  /** Without it, the records and the index are in the folder. */
  readonly cluster?: ClusterUrls;
  readonly now?: () => Date;
  /** Names the vendor's organisation in a new folder. */
  readonly vendorName?: string;
  readonly isBulkLoad?: boolean;
  /** The built `search/worker.ts`. Without it, searches run on the calling thread. */
  readonly searchWorker?: URL;
  /** The built `readerProcess.ts`. Without it, uploads are read on the calling thread, uncapped. */
  readonly uploadReader?: URL;
}

async function setUp(db: Database, vendorName: string, now: Date): Promise<void> {
  if (await readSetting(db, 'obfuscation_key')) return;
  await db.transaction().execute(async (trx) => {
    if (await readSetting(trx, 'obfuscation_key')) return;
    await writeSetting(trx, 'obfuscation_key', randomBytes(32).toString('hex'));
    await addVendor(trx, vendorName, now);
  });
}

async function openCluster(
  urls: ClusterUrls,
  vendorName: string,
  now: Date,
): Promise<Pick<Installation, 'db' | 'engine' | 'indexWriter' | 'close'>> {
  const { connectOpenSearch } = await import('./search/openSearch/connect');
  const { engine, indexWriter } = await connectOpenSearch(urls.search);
  const db = await openDatabase(urls.database);
  const close = async (): Promise<void> => {
    await engine.close();
    await indexWriter.close();
    await db.destroy();
  };
  try {
    await setUp(db, vendorName, now);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, engine, indexWriter, close };
}

/** Opens a data folder or a cluster, setting it up when it is new. Other processes may have it open too. */
export async function openInstallation(
  folder: string,
  options: InstallationOptions = {},
): Promise<Installation> {
  const { now = () => new Date(), vendorName = 'Farwatch', isBulkLoad = false } = options;
  // With memory to spare, V8 lets the heap grow fourfold between collections. Neither of these needs it.
  if (isBulkLoad || options.searchWorker) setFlagsFromString('--heap-growing-percent=40');
  if (options.cluster) {
    const { cluster, uploadReader } = options;
    return { folder, now, uploadReader, ...(await openCluster(cluster, vendorName, now())) };
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [recordsFile, indexFile] = [join(folder, 'records.db'), join(folder, 'search.db')];
  refuseEmptiedRecords(recordsFile, indexFile);
  const db = new Kysely<Tables>({ dialect: sqliteDialect(recordsFile, isBulkLoad) });
  try {
    await migrate(db);
    await setUp(db, vendorName, now());
  } catch (error) {
    await db.destroy();
    throw error;
  }

  const { engine, indexWriter } = selfMending(
    {
      indexWriter: new SqliteIndexWriter(indexFile, () => syncRecords(recordsFile)),
      engine: options.searchWorker
        ? new ThreadedEngine(options.searchWorker, indexFile)
        : new SqliteEngine(indexFile),
    },
    async (writer, onStep) => {
      const { catchUpIndex } = await import('./search/catchUpIndex');
      await catchUpIndex({ ...installation, indexWriter: writer }, onStep);
    },
  );
  const installation: Installation = {
    folder,
    db,
    engine,
    indexWriter,
    now,
    uploadReader: options.uploadReader,
    async close() {
      await engine.close();
      await indexWriter.close();
      await db.destroy();
    },
  };
  return installation;
}
