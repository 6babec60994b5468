import type { LiveSource, SourceRun, SourcesOverview } from '@farwatch/domain';
import type { Word } from '../../i18n/translate';
import type { Installation } from '../../installation';
import { PUBLIC_SUBSCRIPTION } from '../accounts/subscriptions';
import { releaseDeadRuns } from './claims';
import { defaultAddressOf, endpointOf } from './endpoint';
import { lastRunOf, listSources, type SourceRow, type StoredRun } from './repository';
import { nextRunOf } from './schedule';
import type { SourceSettings } from './settings';

/** An address from the environment may carry a password or a key. */
function withoutSecrets(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

function worded({ failure, ...run }: StoredRun, word: Word): SourceRun {
  try {
    return failure ? { ...run, error: word(failure) } : run;
  } catch {
    // An earlier release stored a key that this one lacks.
    return run;
  }
}

function describe(source: SourceRow, settings: SourceSettings, now: Date, word: Word): LiveSource {
  const lastRun = lastRunOf(source);
  const standard = defaultAddressOf(source, settings);
  const defaultAddress = standard && withoutSecrets(standard);
  return {
    id: source.public_id,
    kind: source.kind,
    name: source.name,
    address: source.address ?? defaultAddress ?? '',
    defaultAddress,
    subscription: source.subscription,
    tokenHeader: endpointOf(source, settings).secret?.header ?? null,
    isEnabled: source.is_enabled === 1,
    schedule: source.schedule,
    lastRun: lastRun && worded(lastRun, word),
    nextRunAt: nextRunOf(source, now)?.toISOString() ?? null,
    currentTo: source.current_to,
  };
}

export async function overviewOf(
  installation: Installation,
  settings: SourceSettings,
  word: Word,
): Promise<SourcesOverview> {
  const { db, now } = installation;
  await releaseDeadRuns(installation);
  const known = await db.selectFrom('subscriptions').select('name').orderBy('name_key').execute();
  return {
    sources: (await listSources(db)).map((source) => describe(source, settings, now(), word)),
    subscriptions: [...new Set([PUBLIC_SUBSCRIPTION, ...known.map(({ name }) => name)])],
  };
}
