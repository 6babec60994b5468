import {
  addSavedSearchRequest,
  cveNotifyRequest,
  cveSavedSearchRequest,
  deleteSavedSearchRequest,
  savedSearchNotifyRequest,
  type MatchCountsReply,
} from '@farwatch/api-client/contract';
import type { ListKind } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import type { Context } from '../../http/context';
import { may, signedIn, type Policy } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { LISTS } from '../search/lists';
import { countsById, withCounts } from './counts';
import { toCveReply, toReply } from './replies';
import {
  addSearch,
  deleteSearch,
  LIST_KINDS,
  listSearches,
  setNotify,
  type NewSearch,
} from './service';

const BASE = '/api/saved-searches';

const mayView = (kind: ListKind): Policy => may('view', LISTS[kind].resource);

async function readNewSearch(http: HonoContext): Promise<NewSearch> {
  const body = await readJson(http, addSavedSearchRequest);
  return {
    searchName: body.search_name,
    searchTerm: body.search_term,
    notifyOnIngest: body.notify_on_ingest,
    filter: body.filter,
    dateValue: body.date_value,
    startDateTime: body.start_date_time,
    endDateTime: body.end_date_time,
  };
}

async function readId(http: HonoContext): Promise<string> {
  if (/json/i.test(http.req.header('content-type') ?? ''))
    return (await readJson(http, deleteSavedSearchRequest)).id;
  const id = (await http.req.formData().catch(() => null))?.get('id');
  if (typeof id === 'string') return id;
  throw new Refusal('BAD_USER_INPUT', untranslated('The body must be a form with the field "id".'));
}

const counting = (kind: ListKind) => async (http: HonoContext, context: Context) => {
  const counts = countsById(await withCounts(context, await listSearches(context, kind)));
  return http.json({ counts } satisfies MatchCountsReply);
};

const listRoutes = (kind: ListKind): Route[] => [
  route('GET', `${BASE}/${kind}`, mayView(kind), async (http, context) => {
    const searches = await listSearches(context, kind);
    const isCounted = http.req.query('counts') !== 'false';
    return http.json((isCounted ? await withCounts(context, searches) : searches).map(toReply));
  }),
  route('POST', `${BASE}/${kind}`, mayView(kind), async (http, context) =>
    http.json(toReply(await addSearch(context, kind, await readNewSearch(http))), 201),
  ),
  route('POST', `${BASE}/${kind}/batch-count`, mayView(kind), counting(kind)),
];

const cveRoute = (path: string, handle: Parameters<typeof route>[3]): Route =>
  route('POST', `/api/cve/${path}`, mayView('cves'), handle);

export const savedSearchRoutes: Route[] = [
  ...LIST_KINDS.flatMap(listRoutes),

  // An id does not say which list it is of, so the service checks the right to that list.
  route('PUT', `${BASE}/notification`, signedIn, async (http, context) => {
    const { id, notify_on_ingest } = await readJson(http, savedSearchNotifyRequest);
    return http.json(
      toReply(await setNotify(context, { id, kinds: LIST_KINDS }, notify_on_ingest)),
    );
  }),
  route('DELETE', BASE, signedIn, async (http, context) => {
    await deleteSearch(context, { id: await readId(http), kinds: LIST_KINDS });
    return http.body(null, 204);
  }),

  cveRoute('saved-search', async (http, context) => {
    const searches = await listSearches(context, 'cves');
    const list = searches.map((search) => toCveReply(search, context.viewer));
    return http.json({ user_saved_search_list: list });
  }),
  cveRoute('saved-search/add', async (http, context) => {
    const search = await addSearch(context, 'cves', await readNewSearch(http));
    return http.json(toCveReply(search, context.viewer), 201);
  }),
  cveRoute('saved-search/email-notification', async (http, context) => {
    const { ref_id: id, notify_on_ingest } = await readJson(http, cveNotifyRequest);
    const search = await setNotify(context, { id, kinds: ['cves'] }, notify_on_ingest);
    return http.json(toCveReply(search, context.viewer));
  }),
  cveRoute('saved-search/delete', async (http, context) => {
    const { ref_id: id } = await readJson(http, cveSavedSearchRequest);
    await deleteSearch(context, { id, kinds: ['cves'] });
    return http.body(null, 204);
  }),
  cveRoute('batch-count', counting('cves')),
];
