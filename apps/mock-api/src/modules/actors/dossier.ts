import type { Dossier } from '@farwatch/api-client/contract';
import { actorNameKey, strictestTlp, type Tlp } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import { readCatalogue } from '../../database/catalogues';
import { keptUntilRaised } from '../../database/counters';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readableReports } from '../reports/visibility';
import { actorDirectory, type Actor } from './directory';
import { summaryOf } from './list';
import { prioritiesFor } from './priorities';
import { mitreAttackOf, techniqueCatalogue } from './techniques';

/** For tools that a source names without describing. */
const toolDescriptions = keptUntilRaised('glossary', async (db) => {
  const tools = (await readCatalogue(db, 'glossary')).filter(({ glossary }) => glossary === 'tool');
  return new Map(tools.map(({ name, description }) => [actorNameKey(name), description]));
});

/** By id, tag, or a name that means one actor. */
export async function findActor(
  { db, viewer }: Context,
  handle: string,
): Promise<Actor | undefined> {
  may('view', 'dossier')(viewer);
  const directory = await actorDirectory(db);
  return directory.find(handle) ?? directory.named(handle);
}

export async function requireActor(context: Context, handle: string): Promise<Actor> {
  const actor = await findActor(context, handle);
  if (actor) return actor;
  throw new Refusal('NOT_FOUND', say('actors:notFound', { handle }));
}

export function todayOf(context: Context): string {
  return context.now().toISOString().slice(0, 10);
}

/** For each, the strictest among its sources and the reports on it that the viewer may read. */
export async function markingsOf(
  context: Context,
  actors: readonly Actor[],
): Promise<(actor: Actor) => Tlp> {
  const links = await readableReports(context)
    .innerJoin('report_actors', 'report_actors.report_id', 'reports.id')
    .where(
      'report_actors.tag',
      'in',
      actors.map(({ tag }) => tag),
    )
    .select(['report_actors.tag', 'reports.tlp'])
    .distinct()
    .execute();
  const linksByTag = groupBy(links, ({ tag }) => tag);
  return (actor) =>
    strictestTlp([actor, ...(linksByTag.get(actor.tag) ?? [])].map(({ tlp }) => tlp)) ?? 'CLEAR';
}

export async function markingOf(context: Context, actor: Actor): Promise<Tlp> {
  return (await markingsOf(context, [actor]))(actor);
}

export async function readDossier(context: Context, actor: Actor): Promise<Dossier> {
  const priorities = await prioritiesFor(context);
  const directory = await actorDirectory(context.db);
  const techniques = await techniqueCatalogue(context.db);
  const descriptions = await toolDescriptions(context.db);
  return {
    ...summaryOf(actor, priorities),
    summary: actor.summary ?? null,
    severity: actor.severity ?? null,
    attribution: actor.attribution ?? null,
    capabilityLevel: actor.capabilityLevel ?? null,
    capabilities: actor.capabilities ?? [],
    targetedRegions: actor.targetedRegions ?? [],
    targetedCountries: actor.targetedCountries ?? [],
    targetedSectors: actor.targetedSectors ?? [],
    targetedOther: actor.targetedOther ?? [],
    relationships: actor.relationships.flatMap(({ tag, relationship }) => {
      const other = directory.find(tag);
      return other ? [{ actor: { id: other.id, tag, primaryName: other.name }, relationship }] : [];
    }),
    tools: (actor.tools ?? []).map(({ name, description }) => ({
      name,
      description: description ?? descriptions.get(actorNameKey(name)) ?? null,
    })),
    techniques: (actor.techniques ?? []).map((id) => mitreAttackOf(id, techniques)),
    references: actor.references ?? [],
    sources: actor.sourceNames,
    tlpStatus: await markingOf(context, actor),
    priorityBasis: actor.priority ? null : priorities.activityOf(actor),
    editedFields: actor.editedFields ?? [],
  };
}
