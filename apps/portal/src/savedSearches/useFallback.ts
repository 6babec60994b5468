import {
  canSaveSearch,
  listPath,
  savedSearchRedirect,
  type ListState,
  type SavedSearch,
} from '@farwatch/domain';
import type { SavedSearchPanelProps } from '@farwatch/ui';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

type Missing = SavedSearchPanelProps['missing'];

/**
 * Moves to the default search when the selected one is missing, and gives what the panel says of
 * it. `searches` is absent until it can be trusted. A search that the user deleted needs no word.
 */
export function useFallback(
  state: ListState,
  searches: readonly SavedSearch[] | undefined,
  deletedId: string | null,
): Missing {
  const navigate = useNavigate();
  const { path, isMissing } = (searches && savedSearchRedirect(state, searches)) ?? {};
  const isExplained = isMissing && state.savedSearchId !== deletedId;
  const unsaved = { ...state, savedSearchId: undefined };
  const href = canSaveSearch(unsaved) ? listPath(state.kind, unsaved) : undefined;

  useEffect(() => {
    if (!path) return;
    const missingSearch: Missing = isExplained ? { href } : undefined;
    void navigate(path, { replace: true, state: { missingSearch } });
  }, [path, isExplained, href, navigate]);

  return (useLocation().state as { missingSearch?: Missing } | null)?.missingSearch;
}
