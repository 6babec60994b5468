/** Which way round `01/02/2024` is meant. */
export type DayOrder = 'day first' | 'month first';

export type ParsedDate =
  | { readonly iso: string; readonly error?: undefined }
  | { readonly iso?: undefined; readonly error: string; readonly isAmbiguous: boolean };

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const ZONE_HOURS: Record<string, number> = {
  z: 0,
  utc: 0,
  gmt: 0,
  cet: 1,
  cest: 2,
  jst: 9,
  est: -5,
  edt: -4,
  cdt: -5,
  mst: -7,
  mdt: -6,
  pst: -8,
  pdt: -7,
};

const TIME =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?([a-z]{1,4})? ?(?:([+-])(\d\d):?(\d\d)?)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d|(?<=\D)\d)\2(\d\d|(?<=\D)\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME =
  /^(\d{1,2})(?:st|nd|rd|th|\.)?[ /-]?(?:of )?([a-z]{3,})\.?,?[ /-]?(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,})\.?[ /-](\d{1,2})(?:st|nd|rd|th)?(?:, ?|[ /-])(\d{4}|\d\d)$/;
/** `24-03-14` is in 2024 in Sweden, and in 2014 in the Netherlands. */
const YEAR_AT_EITHER_END = /^([0-2]\d|3[01])-(?:0\d|1[0-2])-(?!\1)(?:[0-2]\d|3[01])$/;
const DAY_MS = 86_400_000;
/** The serial number that spreadsheets give 1 January 1970. */
const SPREADSHEET_EPOCH = 25_569;

type Day = readonly [year: number, month: number, day: number];

const tidy = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(WEEKDAY, '')
    .replace(/^(\d{4})[.年년] ?(\d\d?)[.月월] ?(\d\d?)[.日일]?(?= |$)/, '$1-$2-$3')
    .replace(/^(\d{8})t(\d\d)(\d\d)(\d\d)/, '$1t$2:$3:$4')
    // As the `date` command prints it, with the year after the time.
    .replace(/^([a-z]{3} \d\d?) (\d\d:[\d:]+(?: [a-z]+)?) (\d{4})$/, '$1 $3 $2');
const monthOf = (name = ''): number => MONTHS.findIndex((month) => month.startsWith(name)) + 1;
const yearOf = (digits = ''): number =>
  Number(digits) + (digits.length > 2 ? 0 : Number(digits) < 70 ? 2000 : 1900);

/** The order that a value proves, as `13/02/2024` does. */
export function dayOrderOf(text: string): DayOrder | null {
  const match = YEAR_LAST.exec(tidy(text).replace(TIME, ''));
  const [first, second] = [Number(match?.[1]), Number(match?.[3])];
  if (first > 12 && first <= 31 && second <= 12) return 'day first';
  return second > 12 && second <= 31 && first <= 12 ? 'month first' : null;
}

function readDay(text: string, order?: DayOrder | null): Day | 'ambiguous' | null {
  let match = YEAR_FIRST.exec(text);
  if (match) return [Number(match[1]), Number(match[3]), Number(match[4])];
  if ((match = DAY_THEN_NAME.exec(text)))
    return [yearOf(match[3]), monthOf(match[2]), Number(match[1])];
  if ((match = NAME_THEN_DAY.exec(text)))
    return [yearOf(match[3]), monthOf(match[1]), Number(match[2])];
  if (!(match = YEAR_LAST.exec(text))) return null;

  const [first, second, year] = [Number(match[1]), Number(match[3]), yearOf(match[4])];
  // Every country that writes dates with dots puts the day first.
  const settled = dayOrderOf(text) ?? order ?? (match[2] === '.' ? 'day first' : null);
  if (!settled && first !== second && first <= 12 && second <= 12) return 'ambiguous';
  return settled === 'month first' ? [year, first, second] : [year, second, first];
}

/** Milliseconds from midnight UTC, or NaN. */
function readTime(match: RegExpExecArray): number {
  const [, hour, minute, second = 0, fraction = '', half, zone = 'z', sign, ...offset] = match;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 60) return NaN;
  const shift = (Number(offset[0] ?? 0) * 60 + Number(offset[1] ?? 0)) * (sign === '-' ? -1 : 1);
  const minutes = (hours - (ZONE_HOURS[zone] ?? NaN)) * 60 + Number(minute) - shift;
  return minutes * 60_000 + Number(second) * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3));
}

function readNumber(text: string): number {
  if (/^\d{9,10}(?:\.\d+)?$/.test(text)) return Number(text) * 1000;
  if (/^\d{12,13}$/.test(text)) return Number(text);
  if (!/^[3-7]\d{4}(?:[.,]\d+)?$/.test(text)) return NaN;
  return Math.round(((Number(text.replace(',', '.')) - SPREADSHEET_EPOCH) * DAY_MS) / 1000) * 1000;
}

/**
 * Reads ISO 8601, dates with the month in English or in figures, Unix times and spreadsheet serial
 * numbers. A value without a zone is UTC.
 */
export function parseDate(text: string, order?: DayOrder | null): ParsedDate {
  const value = tidy(text);
  const time = TIME.exec(value);
  const written = time ? value.slice(0, time.index) : value;
  if (YEAR_AT_EITHER_END.test(written)) {
    const error = `the date "${text.trim()}" could have the day or the year first: write it as YYYY-MM-DD`;
    return { error, isAmbiguous: false };
  }
  const day = readDay(written, order);
  if (day === 'ambiguous') {
    const error = `the date "${text.trim()}" could have the day or the month first: write it as YYYY-MM-DD`;
    return { error, isAmbiguous: true };
  }
  let instant = readNumber(value);
  if (day) {
    const midnight = new Date(Date.UTC(day[0], day[1] - 1, day[2]));
    const exists = day[0] >= 1900 && midnight.getUTCMonth() === day[1] - 1;
    instant = exists ? midnight.getTime() + (time ? readTime(time) : 0) : NaN;
  }
  if (!Number.isNaN(instant)) return { iso: new Date(instant).toISOString() };
  return { error: `"${text.trim().slice(0, 60)}" is not a date`, isAmbiguous: false };
}

/** The start of the day as it is written. In UTC, midnight in Paris would be the day before. */
export function parseDay(text: string, order?: DayOrder | null): ParsedDate {
  const date = parseDate(text, order);
  return date.error === undefined ? parseDate(tidy(text).replace(TIME, ''), order) : date;
}
