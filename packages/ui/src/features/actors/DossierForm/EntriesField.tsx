import type { DossierEntry } from '@farwatch/domain';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dossierStrings, useStrings } from '../../../i18n';
import { Button, IconButton, Text, TextField } from '../../../primitives';
import { EntryRow, Group } from './DossierForm.styles';

interface EntriesFieldProps {
  field: 'tools' | 'relationships';
  value: readonly DossierEntry[];
  errorMessage?: string;
  onChange: (value: readonly DossierEntry[]) => void;
}

export function EntriesField({
  field,
  value,
  errorMessage,
  onChange,
}: EntriesFieldProps): ReactElement {
  const t = useStrings(dossierStrings);
  return (
    <Group>
      <legend>{t(`fields.${field}`)}</legend>
      {value.map((entry, index) => (
        <EntryRow key={index}>
          {(['name', 'detail'] as const).map((part) => (
            <TextField
              key={part}
              label={t(`form.${field}.${part}`, { number: index + 1 })}
              isLabelHidden
              placeholder={t(`form.${field}.${part}Hint`)}
              value={entry[part]}
              onChange={(text) => onChange(value.with(index, { ...entry, [part]: text }))}
            />
          ))}
          <IconButton
            label={t(`form.${field}.remove`, { number: index + 1 })}
            onPress={() => onChange(value.toSpliced(index, 1))}
          >
            <X />
          </IconButton>
        </EntryRow>
      ))}
      {errorMessage && (
        <Text size="meta" tone="danger" tabIndex={-1} data-problem>
          {errorMessage}
        </Text>
      )}
      <Button size="small" onPress={() => onChange([...value, { name: '', detail: '' }])}>
        <Plus />
        {t(`form.${field}.add`)}
      </Button>
    </Group>
  );
}
