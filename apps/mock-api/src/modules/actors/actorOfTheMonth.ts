import type { DossierOfTheMonth } from '@farwatch/api-client/contract';
import { findCountry } from '@farwatch/domain';
import { sql } from 'kysely';
import { DAY_MS, timeBefore } from '../../database/times';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { readableReports } from '../reports/visibility';
import { actorDirectory } from './directory';
import { summaryOf } from './list';
import { prioritiesFor } from './priorities';
import { reportsOn } from './reportsOn';

const RECENT_MS = 30 * DAY_MS;

/** With no report in the last 30 days every count is 0, and the latest report decides. */
async function mostReportedTag(context: Context): Promise<string> {
  const now = context.now();
  const since = timeBefore(now, RECENT_MS);
  const first = await readableReports(context, ['subscribed'])
    .innerJoin('report_actors as link', 'link.report_id', 'reports.id')
    .select('link.tag')
    .where('link.tag', 'in', context.db.selectFrom('dossiers').select('tag'))
    .where('published_at', '<=', now.toISOString())
    .groupBy('link.tag')
    .orderBy(sql`count(*) filter (where published_at >= ${since})`, 'desc')
    .orderBy(({ fn }) => fn.max('published_at'), 'desc')
    .orderBy('link.tag')
    .limit(1)
    .executeTakeFirst();
  return first?.tag ?? '';
}

export async function actorOfTheMonth(context: Context): Promise<DossierOfTheMonth | null> {
  may('view', 'dossier')(context.viewer);
  const directory = await actorDirectory(context.db);
  const actor =
    directory.actors.find(({ isPicked }) => isPicked) ??
    directory.find(await mostReportedTag(context));
  if (!actor) return null;
  const { totalReports } = await reportsOn(context, actor, ['subscribed'])
    .select(({ fn }) => fn.countAll<number>().as('totalReports'))
    .executeTakeFirstOrThrow();
  const country = findCountry(actor.origin ?? '');
  return {
    ...summaryOf(actor, await prioritiesFor(context)),
    summary: actor.summary ?? null,
    isActorOfTheMonth: actor.isPicked ?? false,
    totalReports,
    country: country && { ...country, officialName: country.officialName ?? country.commonName },
  };
}
