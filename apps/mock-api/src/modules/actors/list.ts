import type { DossierSummary, Facet } from '@farwatch/api-client/contract';
import { compileTextQuery, fold, LEVELS, type Level } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { EVERYTHING, type Condition } from '../../search/engine';
import { plainText } from '../reports/plainText';
import { findRecords, type Found } from '../search/findRecords';
import { NO_HIGHLIGHTS, type Highlighter } from '../search/highlights';
import type { List } from '../search/list';
import type { ListRequest } from '../search/listRequest';
import type { Section } from '../search/section';
import { actorSearching } from './actorBinding';
import { actorDirectory, type Actor, type ActorDirectory } from './directory';
import { prioritiesFor, type Priorities } from './priorities';
import { techniqueBinding, techniqueCatalogue } from './techniques';

const byName = (a: Actor, b: Actor): number => a.tag.localeCompare(b.tag, 'en', { numeric: true });

async function sectionFor(
  context: Context,
  directory: ActorDirectory,
  priorities: Priorities,
): Promise<Section> {
  const atLevels = (isWanted: (level: Level) => boolean): Condition => {
    const levels = LEVELS.filter(isWanted);
    const actors = directory.actors.filter((actor) => levels.includes(priorities.of(actor)));
    return { kind: 'ids', ids: actors.map(({ rowId }) => rowId) };
  };
  const { actor, ofActorNamed } = actorSearching(directory, context.viewer, {
    name: 'name',
    tag: 'tag',
  });
  return {
    name: 'actors',
    collection: 'actors',
    visible: EVERYTHING,
    dateColumn: 'last_updated',
    // `findActors` orders by priority and name itself.
    sorts: {
      priority: '',
      name: '',
      lastUpdated: 'last_updated',
      firstSeen: 'first_seen',
      date: 'last_updated',
    },
    ofActorNamed,
    bindings: {
      actor,
      technique: techniqueBinding(await techniqueCatalogue(context.db)),
      priority: {
        search: (query) => atLevels((level) => compileTextQuery(query)(fold(level)).length > 0),
        filter: (values) => atLevels((level) => values.map(fold).includes(fold(level))),
      },
    },
  };
}

/** Priority differs by viewer, so the index cannot sort or count by it. Actors are few enough. */
async function findActors(context: Context, request: ListRequest): Promise<Found> {
  may('view', 'dossier')(context.viewer);
  const directory = await actorDirectory(context.db);
  const priorities = await prioritiesFor(context);
  const section = await sectionFor(context, directory, priorities);
  const sort =
    request.sort ??
    (request.tree.kind === 'all' ? { field: 'priority', isAscending: false } : null);
  const isSortedHere = sort?.field === 'priority' || sort?.field === 'name';
  const every = { isUnordered: true, offset: 0, size: Infinity };
  const indexed = { ...request, facets: request.facets.filter((key) => key !== 'priority') };
  const found = await findRecords(
    context.engine,
    section,
    isSortedHere ? { ...indexed, ...every } : indexed,
  );

  const priorityFacet = async (): Promise<Facet> => {
    const filters = request.filters.filter(({ key }) => key !== 'priority');
    const { ids } = await findRecords(context.engine, section, {
      ...request,
      ...every,
      filters,
      facets: [],
    });
    const levels = directory.inRows(ids).map(priorities.of);
    const values = LEVELS.filter((level) =>
      fold(level).startsWith(fold(request.facetPrefix ?? '')),
    ).map((level) => ({
      value: level,
      label: level,
      count: levels.filter((one) => one === level).length,
    }));
    return { key: 'priority', values: values.filter(({ count }) => count > 0) };
  };
  const facets = await Promise.all(
    request.facets.map((key) => found.facets.find((facet) => facet.key === key) ?? priorityFacet()),
  );
  if (!isSortedHere) return { ...found, facets };

  const sign = sort.isAscending ? 1 : -1;
  const ordered = directory
    .inRows(found.ids)
    .sort((a, b) =>
      sort.field === 'name'
        ? sign * byName(a, b)
        : -sign * priorities.compare(a, b) || (a.tag < b.tag ? -1 : 1),
    );
  const ids = ordered
    .slice(request.offset, request.offset + request.size)
    .map(({ rowId }) => rowId);
  return { total: found.total, ids, facets };
}

export function summaryOf(
  actor: Actor,
  priorities: Priorities,
  marks: Highlighter = NO_HIGHLIGHTS,
): DossierSummary {
  const aliases = actor.aliases ?? [];
  return {
    id: actor.id,
    tag: actor.tag,
    primaryName: actor.name,
    label: `${actor.tag}|${actor.name}`,
    aliases,
    priority: priorities.of(actor),
    isPriorityDerived: actor.priority === undefined,
    hasImage: actor.imageVersion !== null,
    imageVersion: actor.imageVersion,
    origin: actor.origin ?? null,
    actorType: actor.actorType ?? null,
    firstSeen: actor.firstSeen ?? null,
    lastUpdated: actor.lastUpdated ?? null,
    highlights: [
      ...marks.whole('name', actor.name),
      ...aliases.flatMap((alias) => marks.whole('name', alias, 'alias')),
      ...(marks.seeks('summary') ? marks.excerpt('summary', plainText(actor.summary ?? '')) : []),
    ],
  };
}

export const actorList: List<DossierSummary> = {
  name: 'actors',
  resource: 'dossier',
  find: findActors,
  async load(context, ids, highlighter) {
    may('view', 'dossier')(context.viewer);
    const priorities = await prioritiesFor(context);
    return (await actorDirectory(context.db))
      .inRows(ids)
      .map((actor) => summaryOf(actor, priorities, highlighter));
  },
};
