import { readPickerDay } from '../dates';
import { iocTypeFromName, parseIndicator, type IocType } from '../iocs';
import { uniqueTags } from '../text';
import { oneLine } from '../text/oneLine';
import type { FieldKind, FieldValues, RequestField, TagFormat } from './field';

/** A list of a few things, such as addresses or files. Its message spells the number out. */
const MOST_ITEMS = 10;
export const MOST_ATTACHMENTS = MOST_ITEMS;
export const MOST_ATTACHMENT_MEGABYTES = 25;
export const LONGEST_REQUEST_TEXT = 20_000;
const LONGEST_LINE = 250;
const LONGEST_TAG = 2000;
const MOST_TAGS = 100;
const MOST_IOCS = 200;
const MOST_HOURS = 10_000;
const HOUR_MS = 3_600_000;

export interface RequestProblem {
  readonly code:
    | 'required'
    | 'requiredUnless'
    | 'unconfirmed'
    | 'tooFew'
    | 'tooMany'
    | 'listTooLong'
    | 'tooLong'
    | 'tooLarge'
    | 'wrongKind'
    | 'notAChoice'
    | 'badDate'
    | 'inThePast'
    | 'inTheFuture'
    | 'tooEarly'
    | 'phone'
    | 'hours'
    | 'responseEmail'
    | 'outsideDomains'
    | 'domain'
    | 'range'
    | 'url'
    | 'ioc';
  /** The limit that was passed. */
  readonly count?: number;
  /** The entry at fault, or the choices. */
  readonly value?: string;
}

export interface RequestSender {
  readonly email: string;
  /** The organisation's allowed domains. */
  readonly domains: readonly string[];
}

export interface RequestSetting {
  readonly now: Date;
  /** Null leaves the response addresses' domains unchecked. */
  readonly sender: RequestSender | null;
}

/** The clean value, or why there is none. */
export type FieldCheck<Value> = { readonly value: Value } | { readonly problem: RequestProblem };

/** The sender's own address is always allowed, as an operator may add a user from any domain. */
export function mayReceiveResponse(address: string, { email, domains }: RequestSender): boolean {
  return address === email.toLowerCase() || domains.includes(address.split('@').pop() ?? '');
}

const dayAt = (now: Date, hours: number): string =>
  new Date(now.getTime() + hours * HOUR_MS).toISOString().slice(0, 10);

/** Today, in the last time zone to leave it. */
export const earliestResponseDay = (now: Date): string => dayAt(now, -12);

const TAG_TYPES: Record<TagFormat, readonly IocType[]> = {
  responseEmail: ['email'],
  domain: ['domain'],
  range: ['cidr', 'ipv4', 'ipv6'],
  url: ['url', 'domain', 'ipv4'],
};

const refused = (code: RequestProblem['code'], more?: Omit<RequestProblem, 'code'>) => ({
  problem: { code, ...more },
});
const within = (value: string, count: number): FieldCheck<string> =>
  value.length > count ? refused('tooLong', { count }) : { value };
const quoted = (text: string) => ({ value: text.slice(0, 100) });

function checkTag(
  tag: string,
  format: TagFormat | undefined,
  sender: RequestSender | null,
): FieldCheck<string> {
  if (!format || tag.length > LONGEST_TAG) return within(oneLine(tag), LONGEST_TAG);
  const read = parseIndicator(tag.replace(/^<(.*)>$/, '$1'), TAG_TYPES[format][0]);
  if (!read || !TAG_TYPES[format].includes(read.type)) return refused(format, quoted(tag));
  // A scope stays as written: the canonical form would drop a port or a wildcard.
  if (format !== 'responseEmail') return { value: tag };
  const isAllowed = !sender || mayReceiveResponse(read.value, sender);
  return isAllowed ? { value: read.value } : refused('outsideDomains', quoted(tag));
}

function each<From, To>(
  items: readonly From[],
  most: number,
  check: (item: From) => FieldCheck<To>,
): FieldCheck<To[]> {
  if (items.length > most)
    return refused(most === MOST_ITEMS ? 'tooMany' : 'listTooLong', { count: most });
  const value: To[] = [];
  for (const checked of items.map(check)) {
    if ('problem' in checked) return checked;
    value.push(checked.value);
  }
  return { value };
}

type Checks = {
  [Kind in FieldKind]: (
    value: FieldValues[Kind],
    field: RequestField<Kind>,
    setting: RequestSetting,
  ) => FieldCheck<FieldValues[Kind]>;
};

const CHECKS: Checks = {
  line(written, { format, longest = LONGEST_LINE }) {
    const value = oneLine(written);
    if (format === 'phone' && value.replace(/\P{Nd}/gu, '').length < 5) return refused('phone');
    const hours = /^\d+(?:[.,]\d\d?)?$/.test(value) ? Number(value.replace(',', '.')) : 0;
    if (format === 'hours' && (hours <= 0 || hours > MOST_HOURS))
      return refused('hours', { count: MOST_HOURS });
    return within(value, longest);
  },
  text: (value) => within(value.trim(), LONGEST_REQUEST_TEXT),
  choice(written, { options, isOpen }) {
    const value = options.find((option) => option.toLowerCase() === written.trim().toLowerCase());
    if (value) return { value };
    return isOpen
      ? within(oneLine(written), LONGEST_LINE)
      : refused('notAChoice', { value: options.join(', ') });
  },
  yesNo: (value) => ({ value }),
  check: (value) => ({ value }),
  day(written, { when }, { now }) {
    const value = readPickerDay(
      written.replace(/(?<=^\d{4}-\d\d-\d\d)[T ]\d\d:\d\d:\d\d(?:\.\d+)?Z?$/, ''),
    );
    if (!value) return refused('badDate');
    if (when === 'future' && value < earliestResponseDay(now)) return refused('inThePast');
    return when === 'past' && value > dayAt(now, 14) ? refused('inTheFuture') : { value };
  },
  tags(tags, { format, most = MOST_TAGS }, { sender }) {
    const checked = each(uniqueTags(tags), most, (tag) => checkTag(tag, format, sender));
    return 'value' in checked ? { value: uniqueTags(checked.value) } : checked;
  },
  iocs: (iocs) =>
    each(iocs, MOST_IOCS, (ioc) => {
      const read = parseIndicator(ioc.value, iocTypeFromName(ioc.type) ?? undefined);
      return read
        ? { value: { type: read.type, value: read.value } }
        : refused('ioc', quoted(ioc.value));
    }),
  report({ title, id }) {
    const checked = within(oneLine(title), LONGEST_TAG);
    return 'value' in checked ? { value: { title: checked.value, ...(id && { id }) } } : checked;
  },
  files(files) {
    const problem = attachmentsProblem(files);
    return problem ? { problem } : { value: files };
  },
};

export function attachmentsProblem(
  files: readonly { readonly size: number }[],
): RequestProblem | null {
  if (files.length > MOST_ATTACHMENTS) return { code: 'tooMany', count: MOST_ATTACHMENTS };
  const megabytes = files.reduce((sum, { size }) => sum + size, 0) / 1024 ** 2;
  return megabytes > MOST_ATTACHMENT_MEGABYTES
    ? { code: 'tooLarge', count: MOST_ATTACHMENT_MEGABYTES }
    : null;
}

export function checkField<Kind extends FieldKind>(
  field: RequestField<Kind> & { readonly kind: Kind },
  value: FieldValues[Kind],
  setting: RequestSetting,
): FieldCheck<FieldValues[Kind]> {
  const check: Checks[Kind] = CHECKS[field.kind];
  return check(value, field, setting);
}
