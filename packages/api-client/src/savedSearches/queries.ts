import {
  filterOf,
  type ListKind,
  type MatchCounts,
  type SavedSearch,
  type SavedSearchDraft,
} from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import { z } from 'zod/mini';
import type { SearchOptions } from '../search/listSearch';
import { useApi, useApiQuery, userKey, type ApiQuery } from '../transport';
import { refresh } from '../transport/refresh';
import { useCall } from '../transport/useCall';
import {
  matchCountsReply,
  savedSearchReply,
  type AddSavedSearchRequest,
  type SavedSearchNotifyRequest,
  type SavedSearchReply,
} from './rest';

const searchesKey = (kind: ListKind): string[] => ['savedSearches', kind];
// Under the list's own key, so that whatever makes the list stale does the same to its counts.
const countsKey = (kind: ListKind): string[] => [kind, 'list', 'savedSearchCounts'];

function toSavedSearch(kind: ListKind, reply: SavedSearchReply): SavedSearch {
  const dayOf = (time: string | null): string | null => time?.slice(0, 10) ?? null;
  const [from, to] = [dayOf(reply.start_date_time), dayOf(reply.end_date_time)];
  return {
    kind,
    id: reply.id,
    name: reply.search_name,
    term: reply.search_term,
    filters: reply.filter.map(({ key, value }) => filterOf(key, value)),
    dates: (from ?? to) ? { from, to } : reply.date_value,
    isSystem: reply.is_system,
    notifyOnIngest: reply.notify_on_ingest,
  };
}

function toRequest({ dates, ...draft }: SavedSearchDraft): AddSavedSearchRequest {
  return {
    search_name: draft.name,
    search_term: draft.term,
    notify_on_ingest: draft.notifyOnIngest,
    filter: draft.filters.map(({ key, value, label }) => ({
      key,
      value: key === 'actor' && label ? `${value}|${label}` : value,
    })),
    ...(typeof dates === 'string'
      ? { date_value: dates }
      : { start_date_time: dates.from, end_date_time: dates.to }),
  };
}

/** System searches first. Counts come apart, so that the names never wait for them. */
export function useSavedSearches(kind: ListKind): ApiQuery<readonly SavedSearch[]> {
  return useApiQuery(searchesKey(kind), async (transport, signal) => {
    const path = `/saved-searches/${kind}?counts=false`;
    const replies = await transport.get(path, z.array(savedSearchReply), signal);
    return replies.map((reply) => toSavedSearch(kind, reply));
  });
}

export function useSavedSearchCounts(
  kind: ListKind,
  options?: SearchOptions,
): ApiQuery<MatchCounts> {
  const { userId } = useApi();
  return useApiQuery(
    countsKey(kind),
    async (transport) => {
      const base = kind === 'cves' ? '/cve' : `/saved-searches/${kind}`;
      const response = await transport.send('POST', `${base}/batch-count`, { user_id: userId });
      return matchCountsReply.parse(await response.json()).counts;
    },
    options,
  );
}

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface SavedSearchActions {
  add(draft: SavedSearchDraft): Promise<SavedSearch>;
  remove(id: string): Promise<void>;
  /** The switch moves at once, and moves back on failure. */
  setNotify(id: string, notifyOnIngest: boolean): Promise<void>;
}

export function useSavedSearchActions(kind: ListKind): SavedSearchActions {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const queryKey = userKey(userId, searchesKey(kind));
  // One scope runs changes in order, so that the last one made is the one kept.
  const run = useCall({
    scope: { id: 'farwatch-saved-searches' },
    // The cause may be a change made in another window.
    onError: () => void refresh(client, { queryKey }),
  });
  const send = (...call: Parameters<typeof transport.send>): Promise<Response> =>
    run(() => transport.send(...call));
  const show = (change: (searches: readonly SavedSearch[]) => readonly SavedSearch[]): void =>
    void client.setQueryData<readonly SavedSearch[]>(queryKey, (known) => known && change(known));
  const showNotify = (id: string, notifyOnIngest: boolean): void =>
    show((all) => all.map((search) => (search.id === id ? { ...search, notifyOnIngest } : search)));

  return {
    async add(draft) {
      const response = await send('POST', `/saved-searches/${kind}`, toRequest(draft));
      const added = toSavedSearch(kind, savedSearchReply.parse(await response.json()));
      show((all) => [...all.filter(({ id }) => id !== added.id), added]);
      void refresh(client, { queryKey });
      void refresh(client, { queryKey: userKey(userId, countsKey(kind)) });
      return added;
    },
    async remove(id) {
      await send('DELETE', '/saved-searches', { id });
      show((all) => all.filter((search) => search.id !== id));
    },
    async setNotify(id, isOn) {
      showNotify(id, isOn);
      try {
        const body: SavedSearchNotifyRequest = { id, notify_on_ingest: isOn };
        await send('PUT', '/saved-searches/notification', body);
      } catch (error) {
        showNotify(id, !isOn);
        throw error;
      }
    },
  };
}
