import { mkdir } from 'node:fs/promises';
import type { SourceRun } from '@farwatch/domain';
import { digestOf } from '../../database/digests';
import { isDiskFull } from '../../database/storageFaults';
import { say, type Message } from '../../i18n/message';
import { englishOf } from '../../i18n/translate';
import { messageOf } from '../../import/files/failure';
import type { Installation } from '../../installation';
import { log } from '../../monitoring/log';
import { Refusal } from '../../refusal';
import { settle } from '../../settle';
import { BUILT_INS } from './catalogue';
import { DIED, release, whileBeating, workFolderOf, type Claim } from './claims';
import { endpointOf } from './endpoint';
import { fetchFiles } from './fetching/fetchFiles';
import { fetchMispFeed } from './fetching/fetchMispFeed';
import { fetchNvd } from './fetching/fetchNvd';
import { nothingStored, Run } from './fetching/run';
import { REAL_NETWORK, type Network } from './network/request';
import { lastRunOf } from './repository';
import type { SourceSettings } from './settings';

export interface RunOptions {
  readonly network?: Network;
  readonly onProgress?: (report: SourceRun) => void;
}

async function fetchSource(run: Run): Promise<void> {
  const { kind, subscription } = run.source;
  // Marks say what one address has given one subscription, and nothing about any other.
  const basis = digestOf(`${run.endpoint.url.href} ${subscription}`);
  if ((await run.mark('basis')) !== basis) await run.setMarks({ basis }, true);
  if (kind === 'nvd') return fetchNvd(run);
  return kind === 'misp' ? fetchMispFeed(run) : fetchFiles(run, BUILT_INS[kind].files);
}

async function storeUpload(run: Run, name: string): Promise<void> {
  const stored = await run.store(name);
  if (stored.taken === 0) throw nothingStored(name, stored);
}

function explain(error: unknown): Message {
  if (error instanceof Refusal) return error.wording;
  log.error({ err: error }, 'The run of a source failed');
  if (isDiskFull(error)) return say('request:diskFull');
  return say('sources:failed', { cause: messageOf(error) });
}

/** Does the fetch or upload that was claimed, and records how it ended. */
export async function runSource(
  installation: Installation,
  claim: Claim,
  settings: SourceSettings,
  { network = REAL_NETWORK, onProgress }: RunOptions = {},
): Promise<SourceRun> {
  const source = await installation.db
    .selectFrom('sources')
    .selectAll()
    .where('run_id', '=', claim.runId)
    .executeTakeFirst();
  const report = source && lastRunOf(source);
  if (!report) throw new Refusal('BAD_USER_INPUT', DIED);
  const endpoint = endpointOf(source, settings);
  const run = new Run(installation, source, endpoint, network, claim, report, onProgress);

  const failure = await whileBeating(installation, claim, async () => {
    await mkdir(workFolderOf(claim), { recursive: true, mode: 0o700 });
    const work = report.file === null ? fetchSource(run) : storeUpload(run, report.file);
    await work.finally(() => settle(installation));
  }).then(() => null, explain);
  await release(installation, claim, failure);
  const error = failure && englishOf(failure);
  return { ...run.report, endedAt: installation.now().toISOString(), error };
}
