import {
  IOC_STATUSES,
  refang,
  totalsByStatus,
  type IocStatus,
  type WatchedIoc,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, iocWatchStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { ConfirmDialog, Panel } from '../../../primitives';
import { useAttempt } from '../../../patterns/forms/useAttempt';
import { FindableList } from '../../lists/FindableList/FindableList';
import { PanelNote } from '../../lists/panelParts';
import { StatusTotals } from '../LookUpSummary/StatusTotals';
import { NoteDialog } from './NoteDialog';
import { WatchTable } from './WatchTable';

export interface WatchListCallbacks {
  onNoteChange: (id: string, note: string) => Promise<unknown>;
  onRemove: (ids: readonly string[]) => Promise<unknown>;
}

const STATUSES = IOC_STATUSES.filter((status) => status !== 'INVALID');

const Totals = styled.div`
  padding: var(--fw-space-12) var(--fw-space-16) 0;
`;

function finder(sought: string): (ioc: WatchedIoc) => boolean {
  const part = refang(sought).trim().toLowerCase();
  return ({ value, note }) => `${value}\n${note}`.toLowerCase().includes(part);
}

export function WatchList({
  all,
  onNoteChange,
  onRemove,
}: WatchListCallbacks & { all: readonly WatchedIoc[] }): ReactElement {
  const t = useStrings(iocsStrings);
  const watchText = useStrings(iocWatchStrings);
  const [status, setStatus] = useState<IocStatus>();
  const [edited, setEdited] = useState<WatchedIoc | null>(null);
  const [doomed, setDoomed] = useState<readonly WatchedIoc[]>([]);
  const { run, problem } = useAttempt();
  const ordered = (status ? [status] : STATUSES).flatMap((wanted) =>
    all.filter((ioc) => ioc.status === wanted),
  );
  return (
    <Panel title={watchText('list', { count: all.length })} isFlush>
      {problem && <Notice tone="error">{problem}</Notice>}
      {all.length === 0 ? (
        <PanelNote>{watchText('empty')}</PanelNote>
      ) : (
        <>
          <Totals>
            <StatusTotals
              totals={totalsByStatus(all)}
              statuses={STATUSES}
              selected={status}
              onSelect={setStatus}
            />
          </Totals>
          <FindableList
            items={ordered}
            finder={finder}
            wording={{
              find: watchText('find'),
              removeFound: watchText('removeShown'),
              notFound: t('noneInView'),
            }}
            onRemoveFound={setDoomed}
          >
            {(iocs) => (
              <WatchTable iocs={iocs} onEdit={setEdited} onRemove={(ioc) => setDoomed([ioc])} />
            )}
          </FindableList>
        </>
      )}
      {edited && (
        <NoteDialog
          ioc={edited}
          onSave={(note) => onNoteChange(edited.id, note)}
          onClose={() => setEdited(null)}
        />
      )}
      {doomed.length > 0 && (
        <ConfirmDialog
          title={watchText('removeTitle', { count: doomed.length })}
          isOpen
          isDestructive
          confirmLabel={watchText('confirm')}
          onOpenChange={() => setDoomed([])}
          onConfirm={() => run(() => onRemove(doomed.map(({ id }) => id)))}
        >
          {watchText('removeHint')}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
