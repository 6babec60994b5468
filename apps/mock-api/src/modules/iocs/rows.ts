import {
  compileWarninglists,
  LEVELS,
  type Indicator,
  type IocMatchReason,
  type IocRow,
} from '@farwatch/domain';
import type { SelectQueryBuilder } from 'kysely';
import { batchesOf } from '../../database/batches';
import { readCatalogue } from '../../database/catalogues';
import { keptUntilRaised } from '../../database/counters';
import { digestOf } from '../../database/digests';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { actorDirectory } from '../actors/directory';
import { prioritiesFor } from '../actors/priorities';
import { actorsOfReports, type ActorLink } from '../reports/parts';
import { readableReports } from '../reports/visibility';

export const warninglists = keptUntilRaised('warninglist', async (db) =>
  compileWarninglists(await readCatalogue(db, 'warninglist')),
);

export const HOLDER_COLUMNS = [
  'public_id',
  'title',
  'publisher',
  'published_at',
  'priority',
  'tlp',
  'is_customer_specific',
] as const;

/** An indicator in a report that the viewer may read. */
export type Holding = Pick<
  Tables['report_iocs'],
  'report_id' | 'value' | 'type' | 'confidence' | 'is_benign'
> &
  Pick<Tables['reports'], (typeof HOLDER_COLUMNS)[number]>;

export interface Match {
  /** As it was typed. */
  readonly original: string;
  readonly reason: IocMatchReason;
  readonly holding: Holding;
}

export function readableHoldings(
  context: Context,
): SelectQueryBuilder<Tables & { ioc: Tables['report_iocs'] }, 'reports' | 'ioc', Holding> {
  return readableReports(context)
    .innerJoin('report_iocs as ioc', 'ioc.report_id', 'reports.id')
    .select(['ioc.report_id', 'ioc.value', 'ioc.type', 'ioc.confidence', 'ioc.is_benign'])
    .select(HOLDER_COLUMNS);
}

export async function rowsOf(context: Context, matches: readonly Match[]): Promise<IocRow[]> {
  if (matches.length === 0) return [];
  const { db, viewer } = context;
  const links = new Map<number, ActorLink[]>();
  for (const ids of batchesOf(new Set(matches.map(({ holding }) => holding.report_id)))) {
    for (const [id, ofReport] of await actorsOfReports(db, ids)) links.set(id, ofReport);
  }
  const warningsOn = await warninglists(db);
  const directory = await actorDirectory(db);
  const priorities = viewer.ability.can('view', 'dossier') ? await prioritiesFor(context) : null;

  return matches.map(({ original, reason, holding }) => {
    const actors = (links.get(holding.report_id) ?? []).map(({ tag, name }) => ({
      tag,
      name,
      dossier: directory.find(tag),
    }));
    const levels = actors.map(({ dossier }) => dossier && priorities?.of(dossier));
    return {
      id: digestOf(`${holding.public_id}/${holding.value}/${original}`),
      signature: holding.value,
      type: holding.type,
      original,
      reason,
      isSubscribed: true,
      report: {
        id: holding.public_id,
        title: holding.title,
        isOrganisationReport: holding.is_customer_specific === 1,
      },
      tlp: holding.tlp,
      source: holding.publisher,
      date: holding.published_at,
      priority: holding.priority ?? LEVELS.find((level) => levels.includes(level)) ?? null,
      confidence: holding.confidence,
      isBenign: holding.is_benign === 1,
      warnings: warningsOn(holding),
      actors: actors.map(({ tag, name, dossier }) => ({ tag, name, hasDossier: Boolean(dossier) })),
    };
  });
}

/** All that is told of an indicator that only reports outside the subscription hold. */
export function noticeOf({ value, type, original }: Indicator): IocRow {
  return {
    id: digestOf(`outside/${value}`),
    signature: value,
    type,
    original,
    reason: 'EXACT',
    isSubscribed: false,
    report: null,
    tlp: null,
    source: null,
    date: null,
    priority: null,
    confidence: null,
    isBenign: false,
    warnings: [],
    actors: [],
  };
}
