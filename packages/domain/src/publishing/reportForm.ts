import { findTechniqueIds } from '../actors/techniqueIds';
import { parseCveId } from '../cves/cveId';
import { readPickerDay } from '../dates';
import { parseIndicator, type Indicator } from '../iocs';
import type { ReportType, Tlp } from '../reports';
import { uniqueTags } from '../text';
import { oneLine } from '../text/oneLine';

export type FormIndicator = Pick<Indicator, 'type' | 'value'>;

/** A report goes to subscriptions or to named organisations, never to both. */
export interface ReportAudience {
  readonly subscriptionIds: readonly string[];
  readonly organisationIds: readonly string[];
}

/** All that an author decides about a report. */
export interface ReportForm extends ReportAudience {
  /** The publisher's reference, such as `RR-2099-014`. */
  readonly reportId: string;
  readonly title: string;
  /** yyyy-MM-dd */
  readonly date: string;
  readonly summary: string;
  /** Null when it is too long for a form. The server then keeps the text that it has. */
  readonly markdown: string | null;
  readonly type: ReportType | null;
  readonly tlp: Tlp | null;
  readonly categories: readonly string[];
  readonly actors: readonly string[];
  readonly sectors: readonly string[];
  readonly regions: readonly string[];
  readonly tags: readonly string[];
  readonly cveIds: readonly string[];
  readonly techniqueIds: readonly string[];
  /** Null when they are too many for a form. The server then keeps those that it has. */
  readonly iocs: readonly FormIndicator[] | null;
}

export type ReportField = keyof ReportForm;

export const LABEL_FIELDS = [
  'categories',
  'actors',
  'sectors',
  'regions',
  'tags',
  'cveIds',
  'techniqueIds',
] as const;

export const BLANK_REPORT: ReportForm = {
  reportId: '',
  title: '',
  date: '',
  summary: '',
  markdown: '',
  type: null,
  tlp: null,
  subscriptionIds: [],
  organisationIds: [],
  categories: [],
  actors: [],
  sectors: [],
  regions: [],
  tags: [],
  cveIds: [],
  techniqueIds: [],
  iocs: [],
};

const lines = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])\p{Cc}/gu, '');

export function parseTechniqueId(text: string): string | null {
  return /^T\d{4}(?:\.\d{3})?$/i.test(text)
    ? text.toUpperCase()
    : (findTechniqueIds(text)[0] ?? null);
}

function distinctIndicators(iocs: readonly FormIndicator[]): FormIndicator[] {
  const read = iocs.map((ioc) => parseIndicator(ioc.value, ioc.type) ?? ioc);
  return [...new Map(read.map(({ type, value }) => [value, { type, value }])).values()];
}

/** The form as it is stored. What cannot be read stays as typed, for `checkReport` to name. */
export function tidyReport(form: ReportForm): ReportForm {
  const labels = (values: readonly string[], read?: (text: string) => string | null): string[] =>
    uniqueTags(values.map(oneLine).map((text) => read?.(text) ?? text));
  return {
    reportId: oneLine(form.reportId),
    title: oneLine(form.title),
    date: readPickerDay(form.date) ?? oneLine(form.date),
    summary: lines(form.summary).trim(),
    markdown: form.markdown && lines(form.markdown),
    type: form.type,
    tlp: form.tlp,
    subscriptionIds: [...new Set(form.subscriptionIds)].sort(),
    organisationIds: [...new Set(form.organisationIds)].sort(),
    categories: labels(form.categories),
    actors: labels(form.actors),
    sectors: labels(form.sectors),
    regions: labels(form.regions),
    tags: labels(form.tags),
    cveIds: labels(form.cveIds, parseCveId),
    techniqueIds: labels(form.techniqueIds, parseTechniqueId),
    iocs: form.iocs && distinctIndicators(form.iocs),
  };
}

export function changedFields(before: ReportForm, after: ReportForm): ReportField[] {
  const [one, other] = [tidyReport(before), tidyReport(after)];
  return (Object.keys(one) as ReportField[]).filter(
    (field) => JSON.stringify(one[field]) !== JSON.stringify(other[field]),
  );
}
