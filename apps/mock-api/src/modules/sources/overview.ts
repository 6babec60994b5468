import type { LiveSource, SourcesOverview } from '@farwatch/domain';
import type { Installation } from '../../installation';
import { PUBLIC_SUBSCRIPTION } from '../accounts/subscriptions';
import { releaseDeadRuns } from './claims';
import { defaultAddressOf, endpointOf } from './endpoint';
import { lastRunOf, listSources, type SourceRow } from './repository';
import { nextRunOf } from './schedule';
import type { SourceSettings } from './settings';

/** An address from the environment may carry a password or a key. */
function withoutSecrets(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

function describe(source: SourceRow, settings: SourceSettings, now: Date): LiveSource {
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
    lastRun: lastRunOf(source),
    nextRunAt: nextRunOf(source, now)?.toISOString() ?? null,
    currentTo: source.current_to,
  };
}

export async function overviewOf(
  installation: Installation,
  settings: SourceSettings,
): Promise<SourcesOverview> {
  const { db, now } = installation;
  await releaseDeadRuns(installation);
  const known = await db.selectFrom('subscriptions').select('name').orderBy('name_key').execute();
  return {
    sources: (await listSources(db)).map((source) => describe(source, settings, now())),
    subscriptions: [...new Set([PUBLIC_SUBSCRIPTION, ...known.map(({ name }) => name)])],
  };
}
