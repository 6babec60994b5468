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

const counted = async (context: Context, kind: ListKind): Promise<Counted[]> =>
  withCounts(context, await listSearches(context, kind));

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

export const savedSearchOperations: Operations = {
  reportTableSavedSearch: [
    reports,
    async (_, context) => (await counted(context, 'reports')).map(toReply),
  ],
  reportSavedSearch: [reports, running('reports')],
  customerSpecificReportSavedSearch: [reports, running('myReports')],

  savedSearchDossier: [
    actors,
    async (_, context) => (await counted(context, 'actors')).map(toView),
  ],
  addSavedSearchDossier: [actors, adding('actors')],
  deleteSavedSearchDossier: [actors, deleting('actors')],

  savedSearchSighting: [
    sightings,
    async (_, context) => (await counted(context, 'sightings')).map(toView),
  ],
  addSavedSearchSighting: [sightings, adding('sightings')],
  deleteSavedSearchSighting: [sightings, deleting('sightings')],
  updateSightingNotifyOnIngest: [
    sightings,
    async ({ id, notifyOnIngest }, context) => {
      const search = await setNotify(context, { id, kinds: ['sightings'] }, notifyOnIngest);
      const [withCount = search] = await withCounts(context, [search]);
      return toView(withCount);
    },
  ],
};
