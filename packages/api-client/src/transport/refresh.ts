import type { QueryClient, QueryFilters } from '@tanstack/react-query';

/**
 * Reads again what a change has made stale. `invalidateQueries` alone lets a first read that is
 * under way stand, though the server may have answered it before the change.
 */
export function refresh(client: QueryClient, filters: QueryFilters): Promise<void> {
  for (const query of client.getQueryCache().findAll(filters))
    if (query.state.data === undefined) void query.cancel({ silent: true, revert: true });
  return client.invalidateQueries(filters);
}
