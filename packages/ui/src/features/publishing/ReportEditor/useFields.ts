import type { ReportField, ReportForm, ReportProblems } from '@farwatch/domain';
import { publishingStrings, useStrings } from '../../../i18n';

export interface FormControl {
  readonly form: ReportForm;
  readonly problems: ReportProblems;
  readonly onChange: (changes: Partial<ReportForm>) => void;
}

interface BoundField<Field extends ReportField> {
  readonly label: string;
  readonly errorMessage: string | undefined;
  readonly value: ReportForm[Field];
  readonly onChange: (value: ReportForm[Field]) => void;
}

/** Gives the props that tie an input to one field of the form. */
export function useFields({
  form,
  problems,
  onChange,
}: FormControl): <Field extends ReportField>(field: Field) => BoundField<Field> {
  const t = useStrings(publishingStrings);
  const messageOf = (field: ReportField): string | undefined => {
    const problem = problems[field];
    if (!problem) return undefined;
    const values = 'most' in problem ? { count: problem.most } : { ...problem };
    return t('problem.any', { cause: t(`problem.${problem.code}`, values) });
  };
  const labelOf = (field: ReportField): string => t(`field.${field}`);
  return (field) => ({
    label: labelOf(field),
    errorMessage: messageOf(field),
    value: form[field],
    onChange: (value) => onChange({ [field]: value }),
  });
}
