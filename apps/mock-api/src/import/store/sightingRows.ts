import { createHmac } from 'node:crypto';
import { findCountry } from '@farwatch/domain';
import type { Insertable } from 'kysely';
import { digestOf } from '../../database/digests';
import { flag, type Database, type Tables } from '../../database/tables';
import { nameKey } from '../../modules/accounts/subscriptions';
import { noteArrivals } from '../../modules/alerts/arrivals';
import { queueForIndexing } from '../../search/indexQueue';
import type { SightingDraft } from '../records';
import { keyWithin, type Audience } from './audience';
import { newestOf, type Outcome } from './editions';

export type SightingRow = Insertable<Tables['sightings']>;

interface Setting {
  readonly audience: Audience;
  readonly obfuscationKey: string;
  readonly isSample: boolean;
  readonly now: Date;
}

export function sightingRowOf(draft: SightingDraft, setting: Setting): SightingRow {
  const obfuscate = (text: string): string =>
    createHmac('sha256', setting.obfuscationKey).update(text).digest('hex');
  // A source's key may be made from the organisation's name.
  const key = obfuscate(keyWithin(setting.audience, draft.key)).slice(0, 24);
  const facts = {
    sighting_id: draft.sightingId ?? key.slice(0, 12).toUpperCase(),
    org_id: draft.organisation ? obfuscate(nameKey(draft.organisation)).slice(0, 10) : null,
    sector: draft.sector ?? null,
    country: draft.country ?? null,
    region: draft.region ?? findCountry(draft.country ?? '')?.region ?? null,
    first_seen: draft.firstSeen,
    last_seen: draft.lastSeen,
    actor_name: draft.actorName ?? null,
    actor_type: draft.actorType ?? null,
    evidence: JSON.stringify(draft.evidence),
    infection_confidence: draft.infectionConfidence ?? null,
    org_confidence: draft.orgConfidence ?? null,
  };
  return {
    key,
    digest: digestOf(JSON.stringify([Object.values(facts), draft.createdAt])),
    owner_id: setting.audience.organisation?.id ?? null,
    created_at: draft.createdAt ?? setting.now.toISOString(),
    is_sample: flag(setting.isSample),
    ...facts,
  };
}

/** Call it in a transaction. Of two editions of a sighting, the one seen later is the newer. */
export async function storeSightingRows(
  db: Database,
  rows: readonly SightingRow[],
  now: Date,
): Promise<Outcome[]> {
  const stored = await db
    .selectFrom('sightings')
    .select(['key', 'digest', 'last_seen as version'])
    .where(
      'key',
      'in',
      rows.map(({ key }) => key),
    )
    .execute();
  const { outcomes, winners } = newestOf(rows, stored, (row) => ({
    version: row.last_seen,
    digest: row.digest,
  }));
  const [first] = winners;
  if (!first) return outcomes;

  const changing = (Object.keys(first) as (keyof SightingRow)[]).filter(
    (column) => column !== 'key' && column !== 'created_at',
  );
  const written = await db
    .insertInto('sightings')
    .values(winners)
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet(({ ref }) =>
          Object.fromEntries(changing.map((column) => [column, ref(`excluded.${column}`)])),
        ),
    )
    .returning(['id', 'key', 'is_sample'])
    .execute();
  await queueForIndexing(
    db,
    'sightings',
    written.map(({ id }) => id),
  );
  const known = new Set(stored.map(({ key }) => key));
  const added = written.filter(({ key, is_sample }) => !known.has(key) && !is_sample);
  await noteArrivals(
    db,
    'sighting',
    added.map(({ id }) => id),
    now,
  );

  const names = new Set(winners.flatMap((row) => row.actor_name ?? []));
  if (names.size > 0) {
    await db
      .insertInto('sighting_actors')
      .values([...names].map((name) => ({ name })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return outcomes;
}
