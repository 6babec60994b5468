import { LOCALES } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { profileStrings, useStrings } from '../../../i18n';
import { Panel, Select } from '../../../primitives';
import { AccountForm } from '../../signIn/AccountForm/AccountForm';
import { useSubmission } from '../../signIn/AccountForm/useSubmission';
import { ownName } from './ownName';

export interface LanguagePanelProps {
  /** The locale on screen. */
  language: string;
  /** BCP 47 tags. @default those that this package has */
  locales?: readonly string[];
  onSave: (language: string) => Promise<void>;
}

export function LanguagePanel({
  language,
  locales = LOCALES,
  onSave,
}: LanguagePanelProps): ReactElement {
  const t = useStrings(profileStrings);
  const submission = useSubmission();
  const [chosen, setChosen] = useState(language);
  return (
    <Panel title={t('section.language')}>
      <AccountForm
        level={3}
        submission={submission}
        submitLabel={t('save')}
        onSubmit={() => submission.submit(() => onSave(chosen))}
      >
        <Select
          label={t('language.label')}
          description={t('language.note')}
          options={locales.map((id) => ({ id, label: ownName(id) }))}
          value={chosen}
          onChange={setChosen}
        />
      </AccountForm>
    </Panel>
  );
}
