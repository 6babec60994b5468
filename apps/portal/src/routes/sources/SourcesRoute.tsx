import { useSourceCalls, useSources } from '@farwatch/api-client';
import { SourcesPage, type SourceActions } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { framed } from '../administration/AdministrationFrame';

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

export const SourcesRoute = framed('sources', OpenSources);
