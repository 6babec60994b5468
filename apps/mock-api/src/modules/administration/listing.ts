import { fold, type Counted } from '@farwatch/domain';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readListRequest, type ListArguments, type ListRequest } from '../search/listRequest';

const LONGEST_SEARCH = 300;

export interface Listing<Sort extends string> {
  readonly search?: string;
  readonly page: number;
  readonly size: number;
  readonly sort: Sort;
  readonly asc: boolean;
}

export type Order<Row> = (a: Row, b: Row) => number;

const collator = new Intl.Collator('en', { numeric: true });

export function byText<Row>(textOf: (row: Row) => string | null): Order<Row> {
  return (a, b) => collator.compare(textOf(a) ?? '', textOf(b) ?? '');
}

/** For dates and addresses, which need no collation. */
export function byCodePoints<Row>(textOf: (row: Row) => string): Order<Row> {
  return (a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b));
}

export function wordsOf(search: string): string[] {
  if (search.length > LONGEST_SEARCH)
    throw new Refusal(
      'BAD_USER_INPUT',
      say('administration:searchTooLong', { count: LONGEST_SEARCH }),
    );
  return search.split(/\s+/).filter((word) => word && word !== '*');
}

/** Pages and dates are read, and refused, as in every other list. */
export function readRange(
  { page, size, dateValue, startDateTime, endDateTime }: ListArguments,
  now: Date,
): Pick<ListRequest, 'offset' | 'size' | 'period'> {
  return readListRequest({ page, size, dateValue, startDateTime, endDateTime }, 'reports', now);
}

interface Arrangement<Row, Sort extends string> {
  readonly textsOf: (row: Row) => readonly (string | null)[];
  readonly orders: Record<Sort, Order<Row>>;
  readonly tieBreak: Order<Row>;
}

/** Done in memory, because SQL has no portable way to ignore accents. */
export function listPage<Row, Sort extends string>(
  rows: readonly Row[],
  listing: Listing<Sort>,
  { textsOf, orders, tieBreak }: Arrangement<Row, Sort>,
  now: Date,
): Counted<Row> {
  const { offset, size } = readRange(listing, now);
  const words = wordsOf(listing.search ?? '').map(fold);
  const found = rows.filter((row) => {
    const text = words.length > 0 ? fold(textsOf(row).join(' ')) : '';
    return words.every((word) => text.includes(word));
  });
  const order = orders[listing.sort];
  found.sort((a, b) => (listing.asc ? order(a, b) : order(b, a)) || tieBreak(a, b));
  return { totalCount: found.length, content: found.slice(offset, offset + size) };
}
