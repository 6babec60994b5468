import { readRecentSearches, rememberSearch, type Search } from '@farwatch/domain';
import { useCallback, useState } from 'react';
import { useSession } from '../session/useSession';

function load(key: string | null): readonly Search[] {
  try {
    return key ? readRecentSearches(localStorage.getItem(key)) : [];
  } catch {
    return [];
  }
}

/**
 * The user's recent searches, newest first. Each is stored as it is made: a save on unload would
 * overwrite those of other windows, and bring back what logging out has cleared.
 */
export function useRecentSearches(): [readonly Search[], (search: Search) => void] {
  const { user } = useSession();
  const key = user && `farwatch.recentSearches.${user.id}`;
  const [recent, setRecent] = useState(() => load(key));
  const remember = useCallback(
    (search: Search) => {
      const searches = rememberSearch(load(key), search);
      setRecent(searches);
      try {
        if (key) localStorage.setItem(key, JSON.stringify(searches));
      } catch (error) {
        console.warn('Could not keep the recent searches.', error);
      }
    },
    [key],
  );
  return [recent, remember];
}
