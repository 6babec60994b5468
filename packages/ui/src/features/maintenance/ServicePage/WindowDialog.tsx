import {
  checkMaintenance,
  LONGEST_MAINTENANCE_MESSAGE,
  type MaintenanceDraft,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { maintenanceStrings, useStrings } from '../../../i18n';
import { DatePicker, TextArea, TextField } from '../../../primitives';
import { FormDialog } from '../../administration/FormDialog';

interface WindowDialogProps {
  /** Without it, one is planned. */
  window?: MaintenanceDraft;
  onSave: (draft: MaintenanceDraft) => Promise<unknown>;
  onClose: () => void;
}

const Moment = styled.div`
  display: grid;
  grid-template-columns: 172px minmax(0, 8rem);
  gap: var(--fw-space-12);
`;

const partsOf = (time: string) => ({ day: time.slice(0, 10), clock: time.slice(11, 16) });

/** Takes 9:30, 09.30 and 0930 alike. */
function timeOf({ day, clock }: ReturnType<typeof partsOf>): string {
  const [, hours = '', minutes = ''] = /^(\d\d?)[:.]?(\d\d)$/.exec(clock.trim()) ?? [];
  return `${day}T${hours.padStart(2, '0')}:${minutes}Z`;
}

export function WindowDialog({ window, onSave, onClose }: WindowDialogProps): ReactElement {
  const t = useStrings(maintenanceStrings);
  const [now] = useState(() => new Date());
  const tomorrow = new Date(now.getTime() + 86_400_000).toISOString().slice(0, 10);
  const [times, setTimes] = useState({
    fromDate: partsOf(window?.fromDate ?? `${tomorrow}T22:00`),
    toDate: partsOf(window?.toDate ?? `${tomorrow}T23:00`),
  });
  const [message, setMessage] = useState(window?.message ?? '');
  const [isChecked, setChecked] = useState(false);
  const draft = { fromDate: timeOf(times.fromDate), toDate: timeOf(times.toDate), message };
  const problems = checkMaintenance(draft, now);

  async function submit(): Promise<void> {
    setChecked(true);
    if (Object.keys(problems).length > 0) return;
    await onSave(draft);
    onClose();
  }
  return (
    <FormDialog
      title={t(window ? 'window.edit' : 'window.add')}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={onClose}
    >
      {(['fromDate', 'toDate'] as const).map((end) => {
        const problem = isChecked && problems[end];
        const set = (part: object): void =>
          setTimes({ ...times, [end]: { ...times[end], ...part } });
        return (
          <Moment key={end}>
            <DatePicker
              label={t(`window.${end}.day`)}
              errorMessage={problem ? t(`problems.${problem}`) : undefined}
              value={times[end].day}
              onChange={(day) => set({ day })}
            />
            <TextField
              label={t(`window.${end}.clock`)}
              value={times[end].clock}
              onChange={(clock) => set({ clock })}
            />
          </Moment>
        );
      })}
      <TextArea
        label={t('window.message')}
        description={t('window.messageHint')}
        rows={3}
        maxLength={LONGEST_MAINTENANCE_MESSAGE}
        value={message}
        onChange={setMessage}
      />
    </FormDialog>
  );
}
