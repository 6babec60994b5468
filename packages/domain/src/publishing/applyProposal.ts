import { strictestTlp } from '../reports';
import { uniqueTags } from '../text';
import { BLANK_REPORT, LABEL_FIELDS, type ReportForm } from './reportForm';

/**
 * Brings a file's proposal into a form. The file's text replaces the form's. Elsewhere it replaces
 * only what is empty or stands as `earlier` filled it in, so that the author's own entries stay.
 */
export function applyProposal(
  form: ReportForm,
  proposed: ReportForm,
  earlier: ReportForm = BLANK_REPORT,
): ReportForm {
  const single = <Field extends 'reportId' | 'title' | 'summary' | 'type' | 'date'>(
    field: Field,
  ): ReportForm[Field] =>
    !form[field] || form[field] === earlier[field] ? proposed[field] : form[field];
  const labels = LABEL_FIELDS.map((field) => {
    const own = form[field].filter((label) => !earlier[field].includes(label));
    return [field, uniqueTags([...own, ...proposed[field]])] as const;
  });
  const replaced = new Set(
    [...(earlier.iocs ?? []), ...(proposed.iocs ?? [])].map(({ value }) => value),
  );
  const ownIocs = (form.iocs ?? []).filter(({ value }) => !replaced.has(value));
  return {
    ...form,
    ...Object.fromEntries(labels),
    reportId: single('reportId'),
    title: single('title'),
    summary: single('summary'),
    type: single('type'),
    date: single('date') || form.date,
    tlp: strictestTlp([form.tlp === earlier.tlp ? null : form.tlp, proposed.tlp]),
    markdown: proposed.markdown,
    iocs: proposed.iocs && [...ownIocs, ...proposed.iocs],
  };
}
