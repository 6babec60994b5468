import { parseCveId } from '../cves/cveId';
import { readPickerDay } from '../dates';
import { parseIndicator } from '../iocs';
import { LABEL_FIELDS, parseTechniqueId, type ReportField, type ReportForm } from './reportForm';

export const REPORT_LIMITS = {
  megabytes: 50,
  reportId: 100,
  title: 1000,
  summary: 10_000,
  markdown: 1_000_000,
  label: 500,
  labels: 5000,
  iocs: 5000,
} as const;

export type ReportProblem =
  | { readonly code: 'required' | 'badDate' | 'noContent' | 'bothAudiences' | 'redNeedsNames' }
  | { readonly code: 'tooLong' | 'tooMany'; readonly most: number }
  | { readonly code: 'unreadable'; readonly value: string };

export type ReportProblems = Partial<Record<ReportField, ReportProblem>>;

function draftProblems(form: ReportForm): ReportProblems {
  const problems: ReportProblems = {};
  const limit = (field: ReportField, code: 'tooLong' | 'tooMany', size: number, most: number) => {
    if (size > most) problems[field] = { code, most };
  };
  const unreadable = (field: ReportField, value: string | undefined): void => {
    if (value !== undefined) problems[field] = { code: 'unreadable', value: value.slice(0, 100) };
  };

  if (form.title === '') problems.title = { code: 'required' };
  if (form.date !== '' && !readPickerDay(form.date)) problems.date = { code: 'badDate' };
  for (const field of ['reportId', 'title', 'summary', 'markdown'] as const) {
    limit(field, 'tooLong', form[field]?.length ?? 0, REPORT_LIMITS[field]);
  }
  for (const field of LABEL_FIELDS) {
    for (const { length } of form[field]) limit(field, 'tooLong', length, REPORT_LIMITS.label);
    limit(field, 'tooMany', form[field].length, REPORT_LIMITS.labels);
  }
  const iocs = form.iocs ?? [];
  limit('iocs', 'tooMany', iocs.length, REPORT_LIMITS.iocs);
  unreadable('iocs', iocs.find(({ value, type }) => !parseIndicator(value, type))?.value);
  unreadable(
    'cveIds',
    form.cveIds.find((id) => !parseCveId(id)),
  );
  unreadable(
    'techniqueIds',
    form.techniqueIds.find((id) => !parseTechniqueId(id)),
  );
  if (form.subscriptionIds.length > 0 && form.organisationIds.length > 0) {
    problems.organisationIds = { code: 'bothAudiences' };
  }
  return problems;
}

function publishingProblems(form: ReportForm): ReportProblems {
  const problems: ReportProblems = {};
  const isNamed = form.organisationIds.length > 0;
  if (form.date === '') problems.date = { code: 'required' };
  if (form.tlp === null) problems.tlp = { code: 'required' };
  if (form.tlp === 'RED' && !isNamed) problems.tlp = { code: 'redNeedsNames' };
  if (!isNamed && form.subscriptionIds.length === 0) {
    problems.subscriptionIds = { code: 'required' };
    problems.organisationIds = { code: 'required' };
  }
  if (form.summary === '' && form.markdown?.trim() === '' && form.iocs?.length === 0) {
    problems.markdown = { code: 'noContent' };
  }
  return problems;
}

/** Takes a form from `tidyReport`. A draft needs only a title. The portal and the server share this. */
export function checkReport(form: ReportForm, isPublishing: boolean): ReportProblems {
  return { ...(isPublishing && publishingProblems(form)), ...draftProblems(form) };
}
