import { NICKNAME_LIMITS, nicknameProblem, tidyNicknames, type CveDetail } from '@farwatch/domain';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { coreStrings, cveStrings, useStrings } from '../../../i18n';
import { Button, Dialog, TextArea } from '../../../primitives';

export interface NicknameEditorProps {
  cve: Pick<CveDetail, 'cveId' | 'nicknames' | 'areNicknamesEdited'>;
  /** Null asks for the derived ones. It resolves to why saving failed, or to null. */
  onSave: (nicknames: readonly string[] | null) => Promise<string | null>;
}

export function NicknameEditor({ cve, onSave }: NicknameEditorProps): ReactElement {
  const t = useStrings(cveStrings);
  const core = useStrings(coreStrings);
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft] = useState('');
  const [failure, setFailure] = useState<string | null>(null);
  const [isSaving, setSaving] = useState(false);

  function open(): void {
    setDraft(cve.nicknames.join('\n'));
    setFailure(null);
    setOpen(true);
  }

  async function save(names: readonly string[] | null): Promise<void> {
    if (isSaving) return;
    const problem = names && nicknameProblem(names);
    if (problem)
      return setFailure(
        t(`nicknames.${problem}`, {
          count: NICKNAME_LIMITS[problem === 'tooMany' ? 'count' : 'length'],
        }),
      );
    setSaving(true);
    const reason = await onSave(names);
    setSaving(false);
    setFailure(reason);
    if (reason === null) setOpen(false);
  }

  const actions = (
    <>
      {cve.areNicknamesEdited && (
        <Button variant="quiet" isDisabled={isSaving} onPress={() => void save(null)}>
          {t('nicknames.revert')}
        </Button>
      )}
      <Button slot="close">{core('cancel')}</Button>
      <Button variant="primary" onPress={() => void save(tidyNicknames(draft.split('\n')))}>
        {t(isSaving ? 'nicknames.saving' : 'nicknames.save')}
      </Button>
    </>
  );
  return (
    <>
      <Button variant="quiet" size="small" onPress={open}>
        <Pencil />
        {t('nicknames.edit')}
      </Button>
      <Dialog
        title={t('nicknames.title', { id: cve.cveId })}
        isOpen={isOpen}
        onOpenChange={setOpen}
        actions={actions}
      >
        <TextArea
          label={t('nicknames.label')}
          description={t('nicknames.hint')}
          errorMessage={failure ?? undefined}
          autoFocus
          value={draft}
          onChange={setDraft}
        />
      </Dialog>
    </>
  );
}
