import { SHAPED_IOC_TYPES } from '../iocs/indicator';

/** The types whose values fit on a line, and mean something to a firewall or a filter. */
export const BLOCK_LIST_TYPES = SHAPED_IOC_TYPES;
export type BlockListType = (typeof BLOCK_LIST_TYPES)[number];

export const FEED_PATHS = {
  misp: '/api/feeds/misp',
  blockLists: '/api/feeds/lists',
  taxii: '/taxii2',
  taxiiRoot: '/taxii2/intel',
} as const;

/** The same for every organisation: the token decides what the collection holds. */
export const TAXII_COLLECTION_ID = '7f3b2a64-9c1e-4d58-b0a7-6e5d4c3f2a19';

export const blockListPath = (type: BlockListType): string =>
  `${FEED_PATHS.blockLists}/${type}.txt`;
