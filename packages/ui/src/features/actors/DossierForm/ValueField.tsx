import {
  DOSSIER_FIELDS,
  LEVELS,
  type DossierEntry,
  type DossierField,
  type DossierValue,
  type Level,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { coreStrings, dossierStrings, useStrings } from '../../../i18n';
import { Select, TextArea, TextField } from '../../../primitives';
import { EntriesField } from './EntriesField';

interface ValueFieldProps {
  field: DossierField;
  value: DossierValue;
  errorMessage?: string;
  onChange: (value: DossierValue) => void;
}

const DERIVED = 'derived';

/** The control for a field's kind. */
export function ValueField({
  field,
  value,
  errorMessage,
  onChange,
}: ValueFieldProps): ReactElement {
  const t = useStrings(dossierStrings);
  const tCore = useStrings(coreStrings);
  const common = { label: t(`fields.${field}`), errorMessage, onChange };
  const text = typeof value === 'string' ? value : '';
  switch (DOSSIER_FIELDS[field].kind) {
    case 'line':
      return <TextField {...common} value={text} />;
    case 'day':
      return <TextField {...common} value={text} placeholder={t('form.hints.day')} />;
    case 'prose':
      return <TextArea {...common} value={text} rows={8} description={t('form.hints.prose')} />;
    case 'level':
      return (
        <Select<string>
          {...common}
          options={[
            { id: DERIVED, label: t('form.derived') },
            ...LEVELS.map((id) => ({
              id,
              label: tCore(`level.${id.toLowerCase() as Lowercase<Level>}`),
            })),
          ]}
          value={text || DERIVED}
          onChange={(level) => onChange(level === DERIVED ? '' : level)}
        />
      );
    case 'list':
      return (
        <TextArea
          {...common}
          rows={5}
          description={t('form.hints.list')}
          value={(value as readonly string[]).join('\n')}
          onChange={(lines) => onChange(lines.split('\n'))}
        />
      );
    case 'entries':
      return (
        <EntriesField
          {...common}
          field={field as 'tools' | 'relationships'}
          value={value as readonly DossierEntry[]}
        />
      );
  }
}
