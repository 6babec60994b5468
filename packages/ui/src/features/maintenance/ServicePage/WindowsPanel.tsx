import type { MaintenanceDraft, MaintenanceWindow } from '@farwatch/domain';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { maintenanceStrings, useStrings } from '../../../i18n';
import { Badge, Button, Panel, Table } from '../../../primitives';
import { RowButtons, Wrapped } from '../../administration/pageParts';
import { ColumnHeads } from '../../lists/ColumnHeads';
import { PanelNote } from '../../lists/panelParts';
import { useTimeText } from '../../../patterns/DateText/useTimeText';
import { WindowDialog } from './WindowDialog';

export interface WindowsPanelProps {
  windows: readonly MaintenanceWindow[];
  /** Without an id it adds one. Rejects with an error whose message is for the user. */
  onSaveWindow: (draft: MaintenanceDraft, id?: string) => Promise<unknown>;
  onRemoveWindow: (window: MaintenanceWindow) => void;
}

const COLUMNS = ['starts', 'ends', 'phase', 'message', 'actions'] as const;
const TONES = { planned: 'none', announced: 'accent', underWay: 'warning' } as const;

const Windows = styled(Table)`
  th:last-child {
    text-align: end;
  }
`;

export function WindowsPanel({
  windows,
  onSaveWindow,
  onRemoveWindow,
}: WindowsPanelProps): ReactElement {
  const t = useStrings(maintenanceStrings);
  const timeText = useTimeText();
  const [editing, setEditing] = useState<{ window?: MaintenanceWindow } | null>(null);
  const add = (
    <Button onPress={() => setEditing({})}>
      <Plus />
      {t('window.add')}
    </Button>
  );
  const rowOf = (window: MaintenanceWindow): ReactElement => (
    <tr key={window.id}>
      <td data-nowrap>{timeText(window.fromDate)}</td>
      <td data-nowrap>{timeText(window.toDate)}</td>
      <td>
        <Badge tone={TONES[window.phase]}>{t(`phases.${window.phase}`)}</Badge>
      </td>
      <td>
        <Wrapped>{window.message}</Wrapped>
      </td>
      <td>
        <RowButtons>
          <Button size="small" onPress={() => setEditing({ window })}>
            {t('windows.edit')}
          </Button>
          <Button size="small" onPress={() => onRemoveWindow(window)}>
            {t(window.phase === 'underWay' ? 'windows.end' : 'windows.callOff')}
          </Button>
        </RowButtons>
      </td>
    </tr>
  );
  return (
    <Panel title={t('windows.title')} actions={add} isFlush>
      <PanelNote>{t(windows.length > 0 ? 'windows.effect' : 'windows.none')}</PanelNote>
      {windows.length > 0 && (
        <Windows label={t('windows.title')}>
          <ColumnHeads names={COLUMNS.map((column) => t(`windows.${column}`))} />
          <tbody>{windows.map(rowOf)}</tbody>
        </Windows>
      )}
      {editing && (
        <WindowDialog
          window={editing.window}
          onSave={(draft) => onSaveWindow(draft, editing.window?.id)}
          onClose={() => setEditing(null)}
        />
      )}
    </Panel>
  );
}
