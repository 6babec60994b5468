import { MOST_WIDGETS, type Widget } from '@farwatch/domain';
import { LayoutDashboard, Move, Plus, RefreshCw, X } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { coreStrings, dashboardStrings, useStrings } from '../../../i18n';
import { EmptyState, Notice } from '../../../patterns';
import { Button, ConfirmDialog, Heading, IconButton, VisuallyHidden } from '../../../primitives';
import { AddWidgetDialog } from '../WidgetDialogs/AddWidgetDialog';
import { WidgetSettingsDialog } from '../WidgetDialogs/WidgetSettingsDialog';
import { FloatingBar, Toolbar, WidePage } from './DashboardPage.styles';
import { useLayoutEdits } from './useLayoutEdits';
import { WidgetGrid, type WidgetSupply } from './WidgetGrid';

export interface DashboardPageProps extends WidgetSupply {
  onChange: (widgets: readonly Widget[]) => void;
  onRefresh: () => void;
  /** The saved layout could not be read, and `widgets` is the default. @default false */
  isUnreadable?: boolean;
  /** Why the layout on screen is not saved. */
  saveFailure?: string;
}

export function DashboardPage(props: DashboardPageProps): ReactElement {
  const { widgets, ability, onChange, saveFailure } = props;
  const t = useStrings(dashboardStrings);
  const core = useStrings(coreStrings);
  const edits = useLayoutEdits(widgets, ability, onChange);
  const hintId = useId();
  const [isArranging, setArranging] = useState(false);
  const [dialog, setDialog] = useState<'add' | 'reset' | Widget | null>(null);
  const close = (): void => setDialog(null);
  const resetButton = (
    <Button size="small" onPress={() => setDialog('reset')}>
      {t('reset')}
    </Button>
  );
  return (
    <WidePage>
      <Toolbar>
        <Heading level={1} size="medium">
          {t('title')}
        </Heading>
        <IconButton label={t('refresh')} onPress={props.onRefresh}>
          <RefreshCw />
        </IconButton>
        <Button
          variant={isArranging ? 'primary' : 'quiet'}
          onPress={() => setArranging(!isArranging)}
        >
          <Move />
          {t(isArranging ? 'done' : 'arrange')}
        </Button>
        <Button onPress={() => setDialog('add')}>
          <Plus />
          {t('add')}
        </Button>
      </Toolbar>
      {props.isUnreadable && <Notice tone="warning">{t('unreadable')}</Notice>}
      {isArranging && (
        <Notice action={resetButton}>
          <span id={hintId}>{t('arranging')}</span>
        </Notice>
      )}
      {widgets.length === 0 && (
        <EmptyState icon={<LayoutDashboard />} title={t('blank')} action={resetButton} />
      )}
      <WidgetGrid
        {...props}
        edits={edits}
        hintId={isArranging ? hintId : null}
        onOpenSettings={setDialog}
      />
      {saveFailure && (
        <FloatingBar role="alert">
          {t('notSaved', { reason: saveFailure })}
          <Button size="small" onPress={() => onChange(widgets)}>
            {core('retry')}
          </Button>
        </FloatingBar>
      )}
      {edits.undo && !saveFailure && (
        <FloatingBar key={edits.said}>
          {edits.said}
          <Button size="small" autoFocus onPress={edits.undo}>
            {t('undo')}
          </Button>
          <IconButton size="small" label={core('close')} onPress={edits.forget}>
            <X />
          </IconButton>
        </FloatingBar>
      )}
      <VisuallyHidden aria-live="polite">{edits.said}</VisuallyHidden>

      {dialog === 'add' && (
        <AddWidgetDialog
          ability={ability}
          isFull={widgets.length >= MOST_WIDGETS}
          onClose={close}
          onAdd={(kind) => {
            close();
            edits.add(kind);
          }}
        />
      )}
      {dialog !== null && typeof dialog === 'object' && (
        <WidgetSettingsDialog
          widget={dialog}
          ability={ability}
          onClose={close}
          onSave={(widget) => {
            close();
            edits.replace(widget);
          }}
        />
      )}
      <ConfirmDialog
        title={t('reset')}
        isOpen={dialog === 'reset'}
        onOpenChange={close}
        onConfirm={edits.reset}
      >
        {t('resetQuestion')}
      </ConfirmDialog>
    </WidePage>
  );
}
