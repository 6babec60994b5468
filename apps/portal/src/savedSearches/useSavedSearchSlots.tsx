import {
  ApiError,
  useSavedSearchActions,
  useSavedSearchCounts,
  useSavedSearches,
} from '@farwatch/api-client';
import { savedSearchPath, type ListState, type SavedSearchDraft } from '@farwatch/domain';
import { SavedSearchPanel, SaveSearchButton, savedSearchesStrings, useStrings } from '@farwatch/ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { kindOf, useFailureMessage } from '../failures/useFailureMessage';
import { useLoadable } from '../failures/useLoadable';
import { useNotifier } from '../notifications/useNotifier';
import { useSession } from '../session/useSession';
import { useFallback } from './useFallback';

export interface SavedSearchSlots {
  readonly sidebarTop?: ReactNode;
  readonly toolbarActions?: ReactNode;
}

/** Saved searches for a list's page. Counting waits for `hasRows`, so the list always goes first. */
export function useSavedSearchSlots(state: ListState, hasRows: boolean): SavedSearchSlots {
  const t = useStrings(savedSearchesStrings);
  const navigate = useNavigate();
  const { toast } = useNotifier();
  const { user } = useSession();
  const messageOf = useFailureMessage();
  const query = useSavedSearches(state.kind);
  const searches = useLoadable(query);
  const counts = useSavedSearchCounts(state.kind, { enabled: hasRows && query.isSuccess });
  const actions = useSavedSearchActions(state.kind);
  const [deletedId, setDeletedId] = useState<string | null>(null);
  const missing = useFallback(state, query.isFetching ? undefined : query.data, deletedId);
  const isWithheld = query.error?.code === 'OUTSIDE_SUBSCRIPTION';

  const report = (failure: 'load' | 'notify' | 'delete') => (error: unknown) => {
    // These two lead away from the page, with a message of their own.
    if (['unauthenticated', 'maintenance'].includes(kindOf(error))) return;
    const isRefusal = error instanceof ApiError && [403, 404].includes(error.status);
    toast('error', isRefusal && failure !== 'load' ? error.message : t(`failures.${failure}`));
  };
  const onLoadFailure = useEffectEvent(report('load'));
  const loadError = query.isLoadingError && !isWithheld ? query.error : null;
  useEffect(() => {
    if (loadError) onLoadFailure(loadError);
  }, [loadError]);
  useEffect(() => {
    if (counts.error) console.error('Saved searches could not be counted.', counts.error);
  }, [counts.error]);

  async function save(draft: SavedSearchDraft): Promise<string | null> {
    if (!user) return t('failures.noUser');
    try {
      await navigate(savedSearchPath(await actions.add(draft), state));
      toast('success', t('saved'));
      return null;
    } catch (error) {
      const isExplained = error instanceof ApiError && error.code !== 'UNKNOWN';
      return isExplained && [400, 403, 422].includes(error.status)
        ? error.message
        : messageOf(error);
    }
  }

  if (isWithheld) return {};
  return {
    toolbarActions: <SaveSearchButton state={state} searches={query.data} onSave={save} />,
    sidebarTop: (
      <SavedSearchPanel
        {...{ state, searches, missing }}
        counts={counts.data}
        onNotifyChange={({ id }, isOn) => void actions.setNotify(id, isOn).catch(report('notify'))}
        onDelete={({ id }) => {
          setDeletedId(id);
          actions.remove(id).then(() => toast('success', t('deleted')), report('delete'));
        }}
      />
    ),
  };
}
