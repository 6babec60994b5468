import {
  useDashboard,
  useDashboardSaving,
  useDashboardVisit,
  useWidgetData,
  useWidgetRefresh,
} from '@farwatch/api-client';
import { defaultLayout, readPreferences, writePreferences } from '@farwatch/domain';
import { DashboardPage, DashboardPlaceholder, Loaded, type WidgetLoaderProps } from '@farwatch/ui';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';

function WidgetLoader({ settings, children }: WidgetLoaderProps): ReactElement {
  return children(useLoadable(useWidgetData(settings)));
}

function OwnDashboard({ saved }: { saved: string | null }): ReactElement {
  const { ability, role } = useSession();
  const { save, failure } = useDashboardSaving();
  const messageOf = useFailureMessage();
  const refresh = useWidgetRefresh();
  const recordVisit = useDashboardVisit();
  // The cache reports a change a moment late, which a key held down would outrun.
  const [edited, setEdited] = useState<string | null>(null);
  const preferences = edited ?? saved;
  const widgets = preferences === null ? null : readPreferences(preferences);

  // If this fails the same things are marked as new next time, which loses nothing.
  const noteVisit = useCallback(() => void recordVisit().catch(() => {}), [recordVisit]);
  useEffect(noteVisit, [noteVisit]);

  return (
    <DashboardPage
      {...{ ability, WidgetLoader }}
      widgets={widgets ?? defaultLayout(ability)}
      isUnreadable={preferences !== null && widgets === null}
      maySetUpSources={role === 'GLBADM'}
      saveFailure={failure ? messageOf(failure) : undefined}
      onChange={(next) => {
        setEdited(writePreferences(next));
        save(writePreferences(next));
      }}
      onRefresh={() => {
        noteVisit();
        void refresh();
      }}
    />
  );
}

export function DashboardRoute(): ReactElement {
  return (
    <Loaded value={useLoadable(useDashboard())} skeleton={<DashboardPlaceholder />}>
      {({ preferences }) => <OwnDashboard saved={preferences} />}
    </Loaded>
  );
}
