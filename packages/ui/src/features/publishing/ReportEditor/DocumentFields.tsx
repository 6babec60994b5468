import { REPORT_TYPES, reportPath, type ReportReach } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { listsStrings, publishingStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { DatePicker, Link, Panel, Select, TextArea, TextField } from '../../../primitives';
import { FieldRow, Stack } from '../layout';
import { FileField, type FileControl } from './FileField';
import { useFields, type FormControl } from './useFields';

interface DocumentFieldsProps {
  control: FormControl;
  file: FileControl;
  duplicates: ReportReach['duplicates'];
}

const NO_TYPE = 'none';

export function DocumentFields({ control, file, duplicates }: DocumentFieldsProps): ReactElement {
  const t = useStrings(publishingStrings);
  const tLists = useStrings(listsStrings);
  const field = useFields(control);
  const [type, text] = [field('type'), field('markdown')];
  return (
    <Panel title={t('editor.document')}>
      <Stack>
        <FileField {...file} />
        <TextField {...field('title')} isRequired />
        <FieldRow>
          <TextField {...field('reportId')} />
          <Select
            label={type.label}
            options={[
              { id: NO_TYPE, label: t('hint.noType') },
              ...REPORT_TYPES.map((id) => ({ id, label: tLists(`reportTypes.${id}`) })),
            ]}
            value={type.value ?? NO_TYPE}
            onChange={(id) => type.onChange(id === NO_TYPE ? null : id)}
          />
          <DatePicker {...field('date')} isRequired />
        </FieldRow>
        {duplicates.length > 0 && (
          <Notice tone="warning">
            {t('editor.duplicates', { count: duplicates.length })}
            {duplicates.map(({ id, title, isOrganisationReport }) => (
              <div key={id}>
                <Link variant="inline" isExternal href={reportPath(id, isOrganisationReport)}>
                  <bdi>{title}</bdi>
                </Link>
              </div>
            ))}
          </Notice>
        )}
        <TextArea {...field('summary')} />
        {text.value === null ? (
          <Notice>{t('hint.longText')}</Notice>
        ) : (
          <TextArea {...text} value={text.value} rows={14} description={t('hint.markdown')} />
        )}
      </Stack>
    </Panel>
  );
}
