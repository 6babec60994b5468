import type { ReportPage, SavedSearch } from '@farwatch/api-client/contract';
import type { ListKind } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf, Operations } from '../../http/operations';
import { may } from '../../http/policy';
import { searchList } from '../search/list';
import { LISTS } from '../search/lists';
import { withCounts, type Counted } from './counts';
import { argumentsOf } from './criteria';
import { toReply, toView } from './replies';
import {
  addSearch,
  deleteSearch,
  findSearch,
  listSearches,
  setNotify,
  type NewSearch,
} from './service';

const [reports, actors, sightings] = [
  may('view', 'report'),
  may('view', 'dossier'),
  may('view', 'sighting'),
];

const listing =
  <Reply>(kind: ListKind, present: (search: Counted) => Reply) =>
  async (_: unknown, context: Context): Promise<Reply[]> =>
    (await withCounts(context, await listSearches(context, kind))).map(present);

const adding =
  (kind: ListKind) =>
  async (args: NewSearch, context: Context): Promise<SavedSearch> =>
    toView(await addSearch(context, kind, args));

const deleting =
  (kind: ListKind) =>
  async ({ id }: { id: string }, context: Context): Promise<boolean> => {
    await deleteSearch(context, { id, kinds: [kind] });
    return true;
  };

const running =
  (kind: 'reports' | 'myReports') =>
  async (args: ArgumentsOf<'reportSavedSearch'>, context: Context): Promise<ReportPage> => {
    const { id, dateValue, startDateTime, endDateTime, ...paging } = args;
    const saved = argumentsOf(await findSearch(context, { id, kinds: [kind] }));
    const hasDates = Boolean(dateValue || startDateTime || endDateTime);
    const dates = hasDates && { dateValue, startDateTime, endDateTime };
    return searchList(LISTS[kind], context, { ...saved, ...dates, ...paging });
  };

async function switchSightingSearch(
  { id, notifyOnIngest }: ArgumentsOf<'updateSightingNotifyOnIngest'>,
  context: Context,
): Promise<SavedSearch> {
  const search = await setNotify(context, { id, kinds: ['sightings'] }, notifyOnIngest);
  const [counted = search] = await withCounts(context, [search]);
  return toView(counted);
}

export const savedSearchOperations: Operations = {
  reportTableSavedSearch: [reports, listing('reports', toReply)],
  reportSavedSearch: [reports, running('reports')],
  customerSpecificReportSavedSearch: [reports, running('myReports')],

  savedSearchDossier: [actors, listing('actors', toView)],
  addSavedSearchDossier: [actors, adding('actors')],
  deleteSavedSearchDossier: [actors, deleting('actors')],

  savedSearchSighting: [sightings, listing('sightings', toView)],
  addSavedSearchSighting: [sightings, adding('sightings')],
  deleteSavedSearchSighting: [sightings, deleting('sightings')],
  updateSightingNotifyOnIngest: [sightings, switchSightingSearch],
};
