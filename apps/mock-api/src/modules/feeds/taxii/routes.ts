import { FEED_PATHS, TAXII_COLLECTION_ID } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import type { Context } from '../../../http/context';
import { route, type Route } from '../../../http/route';
import { untranslated } from '../../../i18n/message';
import { Refusal } from '../../../refusal';
import { mayReadFeeds } from '../entitlement';
import { stixIdOf } from '../ledger/offered';
import { reconcile } from '../ledger/reconcile';
import { noteRead } from '../noteRead';
import { streamed } from '../replies';
import { readFilters } from './filters';
import { envelopeText, readPage, timesAdded, versionOf, type Page } from './pages';
import { STIX_TYPE, TAXII_TYPE, taxiiJson } from './protocol';
import { timeAddedText } from './times';

const ROOT = FEED_PATHS.taxiiRoot;
const COLLECTION = `${ROOT}/collections/${TAXII_COLLECTION_ID}`;
/** TAXII wants it above 0, although nothing can be sent here. */
const MAX_CONTENT_LENGTH = 1;

/** The address by which the client came. Behind a proxy that ends TLS, the request has the wrong scheme. */
function rootUrl(http: HonoContext, { config }: Context): string {
  const own = new URL(http.req.url);
  const isProxied = http.req.header('x-forwarded-host') !== undefined;
  const isPublic = own.host === new URL(config.publicUrl).host;
  if (http.req.header('x-forwarded-proto') === 'https') own.protocol = 'https';
  // A path alone is allowed too, and is right wherever a proxy has changed the host.
  return `${isPublic ? config.publicUrl : isProxied ? '' : own.origin}${ROOT}/`;
}

const collectionOf = ({ viewer }: Context): object => ({
  id: TAXII_COLLECTION_ID,
  title: 'Indicators',
  description: `The indicators that ${viewer.organisation.name} may read, with their reports.`,
  can_read: true,
  can_write: false,
  media_types: [STIX_TYPE],
});

function resource(path: string, describe: (context: Context, http: HonoContext) => object): Route {
  return route('GET', path, mayReadFeeds, (http, context) => taxiiJson(describe(context, http)));
}

type Answer = (page: Page, headers: Record<string, string>, context: Context) => Response;

function paged(path: string, answer: Answer): Route {
  return route('GET', `${COLLECTION}/${path}`, mayReadFeeds, async (http, context) => {
    const filters = readFilters(http.req.queries());
    await noteRead(context, 'TAXII');
    await reconcile(context);
    const id = http.req.param('id');
    const page = await readPage(context, id ? { ...filters, ids: [id] } : filters);
    const [first, last] = [page.rows[0], page.rows.at(-1)];
    if (first && last) {
      const headers = {
        'x-taxii-date-added-first': timeAddedText(first.added),
        'x-taxii-date-added-last': timeAddedText(last.added),
      };
      return answer(page, headers, context);
    }
    if (id && (await timesAdded(context, [id])).length === 0)
      throw new Refusal('NOT_FOUND', untranslated('The collection has no such object.'));
    return taxiiJson(page.head);
  });
}

const envelope: Answer = (page, headers, context) =>
  streamed(envelopeText(context, page), { ...headers, 'content-type': TAXII_TYPE });

function refusing(method: Route['method'], refusal: () => Refusal): Route {
  return route(method, `${FEED_PATHS.taxii}/*`, mayReadFeeds, () => {
    throw refusal();
  });
}

export const taxiiRoutes: Route[] = [
  resource(FEED_PATHS.taxii, (context, http) => ({
    title: context.config.vendorName,
    ...(context.config.contactEmail && { contact: context.config.contactEmail }),
    default: rootUrl(http, context),
    api_roots: [rootUrl(http, context)],
  })),
  resource(ROOT, ({ config }) => ({
    title: config.vendorName,
    versions: [TAXII_TYPE],
    max_content_length: MAX_CONTENT_LENGTH,
  })),
  resource(`${ROOT}/collections`, (context) => ({ collections: [collectionOf(context)] })),
  resource(COLLECTION, collectionOf),
  paged('objects', envelope),
  paged('objects/:id', envelope),
  paged('objects/:id/versions', ({ head, rows }, headers) =>
    taxiiJson({ ...head, versions: rows.map(versionOf) }, headers),
  ),
  paged('manifest', ({ head, rows }, headers) => {
    const objects = rows.map((row) => ({
      id: stixIdOf(row),
      date_added: timeAddedText(row.added),
      version: versionOf(row),
      media_type: STIX_TYPE,
    }));
    return taxiiJson({ ...head, objects }, headers);
  }),
  refusing(
    'GET',
    () =>
      new Refusal('NOT_FOUND', untranslated(`No such resource. Start at ${FEED_PATHS.taxii}/.`)),
  ),
  ...(['POST', 'PUT', 'PATCH', 'DELETE'] as const).map((method) =>
    refusing(method, () => new Refusal('FORBIDDEN', untranslated('This server is read-only.'))),
  ),
];
