import { useMutation, useQueryClient } from '@tanstack/react-query';
import { graphql } from '../transport/graphql';
import type { SearchOptions } from '../search/listSearch';
import { useApi, useApiQuery, userKey } from '../transport';
import { refresh } from '../transport/refresh';
import { reportKey } from './reportDetail';

const favouritesQuery = graphql(`
  query FavouriteReports {
    favouriteReportIds
  }
`);

const updateFavourite = graphql(`
  mutation UpdateFavourite($id: String!, $isFavourite: Boolean!) {
    updateUserFavoriteReport(reportId: $id, isReportFavorited: $isFavourite) {
      isFavourite
    }
  }
`);

const KEY = ['favouriteReports'];

export interface Favourites {
  readonly has: (id: string) => boolean;
  /** Shows at once, and goes back if the server refuses. */
  readonly set: (id: string, isFavourite: boolean) => void;
}

/** The user's favourites among My Reports. */
export function useFavourites(options?: SearchOptions): Favourites {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const key = userKey(userId, KEY);
  const { data: ids } = useApiQuery(
    KEY,
    async (_, signal) => (await transport.graphql(favouritesQuery, {}, signal)).favouriteReportIds,
    options,
  );
  const show = (id: string, isFavourite: boolean): void => {
    client.setQueryData<readonly string[]>(key, (before = []) => [
      ...before.filter((other) => other !== id),
      ...(isFavourite ? [id] : []),
    ]);
  };
  const { mutate } = useMutation({
    mutationKey: key,
    scope: { id: 'farwatch-favourites' },
    mutationFn: (change: { id: string; isFavourite: boolean }) =>
      transport.graphql(updateFavourite, change),
    onError: (_, { id, isFavourite }) => show(id, !isFavourite),
    onSettled(_reply, _error, { id }) {
      // An answer fetched between two changes would undo the second on screen.
      if (client.isMutating({ mutationKey: key }) > 1) return;
      for (const changed of [KEY, ['myReports'], ['search'], reportKey(id, 'detail')]) {
        void refresh(client, { queryKey: userKey(userId, changed) });
      }
    },
  });
  return {
    has: (id) => ids?.includes(id) ?? false,
    set(id, isFavourite) {
      void client.cancelQueries({ queryKey: key });
      show(id, isFavourite);
      mutate({ id, isFavourite });
    },
  };
}
