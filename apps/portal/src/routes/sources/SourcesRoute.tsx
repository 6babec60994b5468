import { useSourceCalls, useSources } from '@farwatch/api-client';
import { canManageSources, paths } from '@farwatch/domain';
import { SourcesPage, type SourceActions } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';

function OpenSources(): ReactElement {
  const calls = useSourceCalls();
  const messageOf = useFailureMessage();
  const outcome = (call: Promise<void>): Promise<string | null> => call.then(() => null, messageOf);
  const actions: SourceActions = {
    addFeed: (feed) => outcome(calls.addFeed(feed)),
    change: (id, change) => outcome(calls.change(id, change)),
    removeFeed: (id) => outcome(calls.removeFeed(id)),
    run: (id) => outcome(calls.run(id)),
    upload: (id, file) => outcome(calls.upload(id, file)),
  };
  return <SourcesPage overview={useLoadable(useSources())} actions={actions} />;
}

export function SourcesRoute(): ReactElement {
  const { role } = useSession();
  return canManageSources(role) ? <OpenSources /> : <Navigate to={paths.administration} replace />;
}
