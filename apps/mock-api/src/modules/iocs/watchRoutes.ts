import {
  unwatchRequest,
  watchNoteRequest,
  watchRequest,
  type WatchRequest,
} from '@farwatch/api-client/contract';
import { parseIndicator, type IocsWatched } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { signedIn } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readIndicators } from './readIndicators';
import { searchableText } from './searchableText';
import { noteWatchedIoc, readWatchList, unwatchIocs, watchIocs } from './watchList';

const PATH = '/api/ioc/watched';

async function watch(context: Context, request: WatchRequest): Promise<IocsWatched> {
  const { text = '', indicators: listed = [], note = '' } = request;
  const found = await readIndicators(context.db, await searchableText(text));
  const parsed = listed.map(({ value, type }) => parseIndicator(value, type) ?? value);
  const indicators = [...found.certain, ...parsed.filter((one) => typeof one !== 'string')];
  const invalid = [
    ...found.invalid.map(({ original }) => original),
    ...parsed.filter((one) => typeof one === 'string'),
  ];
  if (indicators.length + invalid.length === 0)
    throw new Refusal('BAD_USER_INPUT', say('iocs:noneFound'));
  return { ...(await watchIocs(context, indicators, note.trim())), invalid };
}

export const watchRoutes: Route[] = [
  route('GET', PATH, signedIn, async (http, context) =>
    http.json({ iocs: await readWatchList(context) }),
  ),
  route('POST', PATH, signedIn, async (http, context) =>
    http.json(await watch(context, await readJson(http, watchRequest))),
  ),
  route('PUT', `${PATH}/:id`, signedIn, async (http, context) => {
    const { note } = await readJson(http, watchNoteRequest);
    await noteWatchedIoc(context, http.req.param('id') ?? '', note.trim());
    return http.body(null, 204);
  }),
  route('DELETE', PATH, signedIn, async (http, context) => {
    await unwatchIocs(context, (await readJson(http, unwatchRequest)).ids);
    return http.body(null, 204);
  }),
];
