import { spawnSync } from 'node:child_process';
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openInstallation } from '../src/installation';
import { hashNewPassword } from '../src/modules/accounts/passwords';
import { addUser, findUser } from '../src/modules/accounts/users';
import { settle } from '../src/settle';
import { ANALYST } from './command';
import { ORGANISATIONS, type CorpusOptions } from './corpus';

const LOADER = fileURLToPath(new URL('./loadCorpus.ts', import.meta.url));

/** Consumers in the customers' organisations. The first is the one that every other part uses. */
export const ANALYSTS = Array.from({ length: 20 }, (_, index) => ({
  email: index === 0 ? ANALYST.email : `analyst${index}@bench.example`,
  password: ANALYST.password,
}));

export interface Corpus extends CorpusOptions {
  readonly folder: string;
  /** As measured when the folder was loaded, which may have been in an earlier run. */
  readonly load: { seconds: number; cpuSeconds: number; megabytes: number };
}

/** Also does what a newer build has to do to an older folder, so that no start is timed with it. */
async function makeReady(folder: string): Promise<void> {
  const installation = await openInstallation(folder, { isBulkLoad: true });
  const { db, now } = installation;
  await settle(installation);
  const passwordHash = await hashNewPassword(ANALYST.password);
  for (const [index, { email }] of ANALYSTS.entries()) {
    const organisation = ORGANISATIONS[index % ORGANISATIONS.length];
    if (!(await findUser(db, email)))
      await addUser(db, { email, role: 'CNTNT', organisation, passwordHash }, now());
  }
  await installation.close();
}

export async function corpusIn(
  workFolder: string,
  { seed, scale }: CorpusOptions,
  reuse: boolean,
): Promise<Corpus> {
  const folder = join(workFolder, `corpus-${seed}-${scale}`);
  const record = join(folder, 'load.json');
  if (!reuse || !existsSync(record)) {
    console.log(`Loading the corpus at scale ${scale}…`);
    const args = [...process.execArgv, LOADER, folder, String(seed), String(scale)];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0)
      throw new Error('The corpus could not be loaded.');
  }
  await makeReady(folder);
  return { seed, scale, folder, load: JSON.parse(readFileSync(record, 'utf8')) as Corpus['load'] };
}

/** For a part that imports, so that the corpus stays as its seed made it. */
export async function onCopyOf(
  corpus: Corpus,
  work: (copy: Corpus) => Promise<void>,
): Promise<void> {
  const folder = `${corpus.folder}-copy`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const name of ['records.db', 'search.db']) {
    copyFileSync(join(corpus.folder, name), join(folder, name));
    // Or the system would write it out while searches are timed.
    const file = openSync(join(folder, name), 'r+');
    fsyncSync(file);
    closeSync(file);
  }
  await work({ ...corpus, folder }).finally(() => rmSync(folder, { recursive: true, force: true }));
}
