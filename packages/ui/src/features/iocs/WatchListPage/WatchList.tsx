import {
  IOC_STATUSES,
  lastPageOf,
  refang,
  totalsByStatus,
  type IocStatus,
  type WatchedIoc,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, ConfirmDialog, Panel, TextField } from '../../../primitives';
import { Controls } from '../../exposure/exposureLayout';
import { useAttempt } from '../../exposure/useAttempt';
import { Pagination } from '../../lists/Pagination/Pagination';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { StatusTotals } from '../LookUpSummary/StatusTotals';
import { NoteDialog } from './NoteDialog';
import { WatchTable } from './WatchTable';

export interface WatchListCallbacks {
  onNoteChange: (id: string, note: string) => Promise<unknown>;
  onRemove: (ids: readonly string[]) => Promise<unknown>;
}

const PAGE_SIZE = 50;
const STATUSES = IOC_STATUSES.filter((status) => status !== 'INVALID');

const Tools = styled(Controls)`
  justify-content: space-between;
  padding: var(--fw-space-8) var(--fw-space-16);

  > [role='group'] {
    flex-basis: 100%;
  }
`;

export function WatchList({
  all,
  onNoteChange,
  onRemove,
}: WatchListCallbacks & { all: readonly WatchedIoc[] }): ReactElement {
  const t = useStrings('iocs');
  const [sought, setSought] = useState('');
  const [status, setStatus] = useState<IocStatus>();
  const [wantedPage, setPage] = useState(1);
  const [edited, setEdited] = useState<WatchedIoc | null>(null);
  const [doomed, setDoomed] = useState<readonly WatchedIoc[]>([]);
  const { run, problem } = useAttempt();
  const part = refang(sought).trim().toLowerCase();
  const found = (status ? [status] : STATUSES)
    .flatMap((wanted) => all.filter((ioc) => ioc.status === wanted))
    .filter(({ value, note }) => `${value}\n${note}`.toLowerCase().includes(part));
  const page = Math.min(wantedPage, lastPageOf(found.length, PAGE_SIZE));
  return (
    <Panel title={t('watch.list', { count: all.length })} isFlush>
      {problem && <Notice tone="error">{problem}</Notice>}
      {all.length > 0 && (
        <Tools>
          <StatusTotals
            totals={totalsByStatus(all)}
            statuses={STATUSES}
            selected={status}
            onSelect={setStatus}
          />
          <TextField
            label={t('watch.find')}
            isLabelHidden
            placeholder={t('watch.find')}
            value={sought}
            onChange={setSought}
          />
          <Button variant="quiet" isDisabled={found.length === 0} onPress={() => setDoomed(found)}>
            {t('watch.removeShown')}
          </Button>
        </Tools>
      )}
      {found.length === 0 ? (
        <PanelNote>{t(all.length === 0 ? 'watch.empty' : 'noneInView')}</PanelNote>
      ) : (
        <WatchTable
          iocs={found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          onEdit={setEdited}
          onRemove={(ioc) => setDoomed([ioc])}
        />
      )}
      {found.length > PAGE_SIZE && (
        <PanelFoot>
          <Pagination
            page={page}
            size={PAGE_SIZE}
            totalCount={found.length}
            onPageChange={setPage}
          />
        </PanelFoot>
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
          title={t('watch.removeTitle', { count: doomed.length })}
          isOpen
          isDestructive
          confirmLabel={t('watch.confirm')}
          onOpenChange={() => setDoomed([])}
          onConfirm={() => run(() => onRemove(doomed.map(({ id }) => id)))}
        >
          {t('watch.removeHint')}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
