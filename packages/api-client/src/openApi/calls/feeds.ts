import { BLOCK_LIST_TYPES, FEED_PATHS, TAXII_COLLECTION_ID } from '@farwatch/domain';
import { z } from 'zod/mini';
import { CSV, type Content, type RestCall, type RestCalls } from '../call';

export const TAXII_TYPE = 'application/taxii+json;version=2.1';
export const taxiiError = z.object({
  title: z.string(),
  http_status: z.string(),
  description: z.string(),
});

const COLLECTION = `${FEED_PATHS.taxiiRoot}/collections/${TAXII_COLLECTION_ID}`;
const text = z.string();
const texts = z.array(text);
const optionalText = z.optional(text);

const feed = (summary: string, content: Content): RestCall => ({
  summary,
  access: 'feed',
  replies: { 200: content, 304: null },
});
const taxii = (summary: string, shape: z.ZodMiniType): RestCall => ({
  summary,
  access: 'taxii',
  replies: { 200: { [TAXII_TYPE]: shape } },
  refusals: [406],
});
const paged = (summary: string, name: string, item: z.ZodMiniType): RestCall => ({
  ...taxii(summary, z.partial(z.object({ more: z.boolean(), next: text, [name]: z.array(item) }))),
  parameters: {
    added_after: z.optional(z.iso.datetime()),
    limit: z.optional(z.int().check(z.gte(1))),
    next: optionalText,
    'match[id]': optionalText,
    'match[type]': optionalText,
    'match[version]': optionalText,
    'match[spec_version]': optionalText,
  },
});

const collection = z.object({
  id: text,
  title: text,
  description: text,
  can_read: z.boolean(),
  can_write: z.boolean(),
  media_types: texts,
});
const stixObject = z.looseObject({ type: text, id: text });
const mispEvent = z.looseObject({ info: text, date: text });

export const feedCalls: RestCalls = {
  [`GET ${FEED_PATHS.misp}/manifest.json`]: feed(
    "The MISP feed's events, by UUID",
    z.record(text, mispEvent),
  ),
  [`GET ${FEED_PATHS.misp}/hashes.csv`]: feed("The MD5 of each value, with its event's UUID", CSV),
  [`GET ${FEED_PATHS.misp}/{file}`]: {
    ...feed('One MISP event', z.object({ Event: mispEvent })),
    parameters: { file: text.check(z.regex(/^[\da-f-]{36}\.json$/)) },
  },
  [`GET ${FEED_PATHS.blockLists}/{file}`]: {
    ...feed('A block list, with one value a line', { 'text/plain': null }),
    parameters: { file: z.enum(BLOCK_LIST_TYPES.map((type) => `${type}.txt`)) },
  },
  [`GET ${FEED_PATHS.taxii}`]: taxii(
    'TAXII 2.1 discovery',
    z.object({ title: text, contact: optionalText, default: text, api_roots: texts }),
  ),
  [`GET ${FEED_PATHS.taxiiRoot}`]: taxii(
    'The API root',
    z.object({ title: text, versions: texts, max_content_length: z.int() }),
  ),
  [`GET ${FEED_PATHS.taxiiRoot}/collections`]: taxii(
    'The collections',
    z.object({ collections: z.array(collection) }),
  ),
  [`GET ${COLLECTION}`]: taxii('The collection of indicators', collection),
  [`GET ${COLLECTION}/objects`]: paged('Its STIX 2.1 objects', 'objects', stixObject),
  [`GET ${COLLECTION}/objects/{id}`]: paged('One object', 'objects', stixObject),
  [`GET ${COLLECTION}/objects/{id}/versions`]: paged("An object's versions", 'versions', text),
  [`GET ${COLLECTION}/manifest`]: paged(
    'When each object was added',
    'objects',
    z.object({ id: text, date_added: text, version: text, media_type: text }),
  ),
};
