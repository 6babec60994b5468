import { EXPOSURE_STATUSES, LONGEST_EXPOSURE_NOTE } from '@farwatch/domain';
import type { Colleague, Exposure, ExposureTriage } from '@farwatch/domain';
import { MessageSquareText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { exposureStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Dialog, Select, TextArea } from '../../../primitives';
import { Fields } from '../../../patterns/forms/formLayout';
import { useAttempt } from '../../../patterns/forms/useAttempt';

export interface TriageProps {
  exposure: Exposure;
  colleagues: readonly Colleague[];
  /** Rejects with an error whose message is for the user. */
  onTriage: (cveId: string, changes: Partial<ExposureTriage>) => Promise<unknown>;
}

const NOBODY = 'none';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(136px, 1fr));
  align-content: start;
  gap: var(--fw-space-8);

  > :is(p, button) {
    grid-column: 1 / -1;
    justify-self: start;
  }
`;
const Note = styled.p`
  margin: 0;
  padding-inline-start: var(--fw-space-8);
  border-inline-start: 2px solid var(--fw-divider);
  font: var(--fw-font-table);
  white-space: pre-line;
`;

export function TriageControls({ exposure, colleagues, onTriage }: TriageProps): ReactElement {
  const t = useStrings(exposureStrings);
  const { cveId, status, ownerId, note } = exposure;
  const [draft, setDraft] = useState<string | null>(null);
  const { run, isPending, problem } = useAttempt();
  const refusal = problem && <Notice tone="error">{problem}</Notice>;
  const save = (): void =>
    run(() => onTriage(cveId, { note: draft ?? '' }).then(() => setDraft(null)));
  return (
    <Grid>
      <Select
        label={t('statusOf', { cveId })}
        isLabelHidden
        options={EXPOSURE_STATUSES.map((id) => ({ id, label: t(`statuses.${id}`) }))}
        value={status}
        onChange={(chosen) => run(() => onTriage(cveId, { status: chosen }))}
      />
      <Select
        label={t('ownerOf', { cveId })}
        isLabelHidden
        options={[
          { id: NOBODY, label: t('unassigned') },
          ...colleagues.map(({ id, name }) => ({ id, label: name })),
        ]}
        value={ownerId ?? NOBODY}
        onChange={(id) => run(() => onTriage(cveId, { ownerId: id === NOBODY ? null : id }))}
      />
      {note && <Note dir="auto">{note}</Note>}
      <Button variant="quiet" size="small" onPress={() => setDraft(note)}>
        <MessageSquareText />
        {t(note ? 'editNote' : 'addNote')}
      </Button>
      {draft === null && refusal}
      <Dialog
        title={t('noteOn', { cveId })}
        isOpen={draft !== null}
        onOpenChange={() => setDraft(null)}
        actions={
          <Button variant="primary" isPending={isPending} onPress={save}>
            {t('save')}
          </Button>
        }
      >
        <Fields as="div">
          <TextArea
            label={t('note')}
            value={draft ?? ''}
            onChange={setDraft}
            maxLength={LONGEST_EXPOSURE_NOTE}
            autoFocus
          />
          {refusal}
        </Fields>
      </Dialog>
    </Grid>
  );
}
