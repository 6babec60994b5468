import { BLOCK_LIST_TYPES, FEED_PATHS } from '@farwatch/domain';
import type { MiddlewareHandler } from 'hono';
import { route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { blockListState, blockListText } from './blockLists';
import { mayReadFeeds } from './entitlement';
import { ledgerState, reconcile } from './ledger/reconcile';
import { eventText, hashesText, manifestText, requireEvent } from './mispFeed';
import { noteRead } from './noteRead';
import { unlessUnchanged } from './replies';
import { taxiiRoutes } from './taxii/routes';

const JSON_TYPE = 'application/json';
const MISP_FEED = 'MISP feed';

/** Some clients send a password only when asked for one. A browser would show a prompt for it. */
export const askForPassword: MiddlewareHandler = async (http, next) => {
  await next();
  if (http.res.status === 401 && !http.req.header('sec-fetch-site'))
    http.res.headers.set('www-authenticate', 'Basic realm="Farwatch", Bearer realm="Farwatch"');
};

function wholeFeed(name: string, mediaType: string, text: typeof manifestText): Route {
  return route('GET', `${FEED_PATHS.misp}/${name}`, mayReadFeeds, async (http, context) => {
    await noteRead(context, MISP_FEED);
    await reconcile(context);
    return unlessUnchanged(http, await ledgerState(context), mediaType, text(context));
  });
}

export const feedRoutes: Route[] = [
  wholeFeed('manifest.json', JSON_TYPE, manifestText),
  wholeFeed('hashes.csv', 'text/csv; charset=utf-8', hashesText),

  route('GET', `${FEED_PATHS.misp}/:file`, mayReadFeeds, async (http, context) => {
    const uuid = /^([\da-f-]{36})\.json$/.exec(http.req.param('file')?.toLowerCase() ?? '')?.[1];
    if (!uuid)
      throw new Refusal(
        'NOT_FOUND',
        untranslated('The feed has manifest.json, hashes.csv and UUID.json.'),
      );
    const entry = await requireEvent(context, uuid);
    await noteRead(context, MISP_FEED);
    return unlessUnchanged(http, `${uuid} ${entry.version}`, JSON_TYPE, eventText(context, entry));
  }),

  route('GET', `${FEED_PATHS.blockLists}/:file`, mayReadFeeds, async (http, context) => {
    const type = BLOCK_LIST_TYPES.find((name) => `${name}.txt` === http.req.param('file'));
    if (!type) {
      const names = BLOCK_LIST_TYPES.map((name) => `${name}.txt`).join(', ');
      throw new Refusal(
        'NOT_FOUND',
        untranslated(`There is no such block list. There are ${names}.`),
      );
    }
    await noteRead(context, `Block list: ${type}`);
    const state = `${type} ${await blockListState(context)}`;
    return unlessUnchanged(http, state, 'text/plain; charset=utf-8', blockListText(context, type));
  }),

  ...taxiiRoutes,
];
