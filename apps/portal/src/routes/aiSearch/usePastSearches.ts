import { aiSearchStrings, useStrings, type AiSearchPageProps } from '@farwatch/ui';
import { useEffect, useState } from 'react';
import { useNotifier } from '../../notifications/useNotifier';
import { useSession } from '../../session/useSession';
import {
  addPastSearch,
  readPastSearches,
  removePastSearches,
  setSavingPastSearches,
  type PastSearchState,
} from './pastSearchStore';

export function usePastSearches(): [
  past: AiSearchPageProps['past'],
  remember: (search: string) => void,
] {
  const t = useStrings(aiSearchStrings);
  const { toast } = useNotifier();
  const userId = useSession().user?.id;
  const [state, setState] = useState<PastSearchState>({ searches: [], isSaving: true });

  useEffect(() => {
    // A browser that has no storage is told so when there is something to store.
    if (userId) readPastSearches(userId).then(setState, () => {});
  }, [userId]);

  const change = (write: (userId: string) => Promise<void>): void => {
    if (!userId) return toast('error', t('past.noUser'));
    write(userId)
      .then(() => readPastSearches(userId))
      .then(setState, () => toast('error', t('past.failed')));
  };
  const past: AiSearchPageProps['past'] = {
    ...state,
    onSavingChange(isSaving) {
      setState({ ...state, isSaving });
      change((id) => setSavingPastSearches(id, isSaving));
    },
    onRemove: (ids) => change(() => removePastSearches(ids)),
  };
  return [past, (search) => state.isSaving && change((id) => addPastSearch(id, search))];
}
