import type { ReportSummary } from '@farwatch/api-client/contract';
import { compileTextQuery, fold, parseIndicator } from '@farwatch/domain';
import { inOrderOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { anyOf, type Condition } from '../../search/engine';
import type { Subscription } from '../accounts/subscriptions';
import { actorSearching } from '../actors/actorBinding';
import { actorDirectory } from '../actors/directory';
import { techniqueBinding, techniqueCatalogue } from '../actors/techniques';
import { spellingsOf } from '../search/compileQuery';
import { findRecords } from '../search/findRecords';
import type { List } from '../search/list';
import type { Binding, Section } from '../search/section';
import { favouriteBinding } from './favourites';
import { summariesOf } from './summaries';
import { AUDIENCE, indexedFor, readableReports, type Shelf } from './visibility';

/** A report's other subscriptions are not the viewer's to know. */
function subscriptionBinding(held: readonly Subscription[]): Binding {
  const audienceOf = ({ publicId }: Subscription): string => AUDIENCE.subscription(publicId);
  const inAny = (isWanted: (foldedName: string) => boolean): Condition => ({
    kind: 'oneOf',
    field: 'audience',
    values: held.filter(({ name }) => isWanted(fold(name))).map(audienceOf),
  });
  return {
    facetColumn: 'audience',
    search: (query) => inAny((name) => compileTextQuery(query)(name).length > 0),
    filter: (values) => inAny((name) => values.map(fold).includes(name)),
    present(audience) {
      const name = held.find((subscription) => audienceOf(subscription) === audience)?.name;
      return name ? { value: name, label: name } : null;
    },
  };
}

function iocBinding({ db }: Context): Binding {
  return {
    async search(query, term) {
      const indicator = query.kind === 'words' ? parseIndicator(term.value) : null;
      if (indicator?.type !== 'ipv6') {
        return anyOf(
          ...spellingsOf(term).map((one): Condition => ({
            kind: 'text',
            fields: ['ioc'],
            query: one,
          })),
        );
      }
      // As text, `2001:db8::1` would also be found inside `2001:db8::1:5`.
      const holders = await db
        .selectFrom('report_iocs')
        .select('report_id')
        .where('value', '=', indicator.value)
        .execute();
      return { kind: 'ids', ids: holders.map((holder) => holder.report_id) };
    },
  };
}

async function sectionFor(context: Context, name: Section['name'], shelf: Shelf): Promise<Section> {
  const { db, viewer } = context;
  const { actor, ofActorNamed } = actorSearching(await actorDirectory(db), viewer);
  // An actor's origin comes from its dossier.
  const hidden: Binding = { search: () => anyOf(), filter: () => anyOf(), present: () => null };
  return {
    name,
    collection: 'reports',
    visible: indexedFor(viewer, shelf),
    dateColumn: 'date',
    sorts: { specifiedDocumentDate: 'date', date: 'date', uploadedDate: 'date_added' },
    ofActorNamed,
    bindings: {
      actor,
      origin: viewer.ability.can('view', 'dossier') ? undefined : hidden,
      subscription: subscriptionBinding(viewer.subscriptions),
      technique: techniqueBinding(await techniqueCatalogue(db)),
      ioc: iocBinding(context),
      favourite: favouriteBinding(context),
    },
  };
}

function listOf(name: 'reports' | 'myReports', shelf: Shelf): List<ReportSummary> {
  return {
    name,
    resource: 'report',
    find: async (context, request) =>
      findRecords(context.engine, await sectionFor(context, name, shelf), request),
    async load(context, ids, highlighter) {
      const rows = await readableReports(context, [shelf])
        .selectAll()
        .where('id', 'in', ids)
        .execute();
      return summariesOf(context.db, inOrderOf(ids, rows), highlighter);
    },
  };
}

export const reportList = listOf('reports', 'subscribed');
export const myReportList = listOf('myReports', 'own');
