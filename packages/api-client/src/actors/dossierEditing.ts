import type { DossierEditing, DossierUpdate } from '@farwatch/domain';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { graphql } from '../transport/graphql';
import { useApi, userKey, type ApiError, type ApiQuery } from '../transport';
import { refresh } from '../transport/refresh';

const editingQuery = graphql(`
  query DossierEditing($id: String!) {
    dossierEditing(id: $id) {
      values {
        ...DossierValuesFields
      }
      sourceValues {
        ...DossierValuesFields
      }
      editedFields
      isActorOfTheMonth
      today
    }
  }
`);

const updateDossier = graphql(`
  mutation UpdateDossier(
    $id: String!
    $changes: DossierChanges
    $revert: [DossierField!]
    $picture: String
    $isActorOfTheMonth: Boolean
  ) {
    updateDossier(
      id: $id
      changes: $changes
      revert: $revert
      picture: $picture
      isActorOfTheMonth: $isActorOfTheMonth
    ) {
      id
    }
  }
`);

const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** Never from the cache, because a form keeps the values that it starts with. */
export function useDossierEditing(id: string): ApiQuery<DossierEditing> {
  const { transport, userId } = useApi();
  return useQuery<DossierEditing, ApiError>({
    queryKey: userKey(userId, ['dossierEditing', id]),
    queryFn: async ({ signal }) =>
      (await transport.graphql(editingQuery, { id }, signal)).dossierEditing,
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** A failure is the caller's to show. */
export function useDossierUpdate(id: string): UseMutationResult<void, ApiError, DossierUpdate> {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  return useMutation({
    meta: { isHandled: true },
    async mutationFn({ picture, ...update }: DossierUpdate) {
      await transport.graphql(updateDossier, {
        ...update,
        id,
        picture: picture === null ? '' : picture && toBase64(picture),
      });
      // Any list or page may show the actor, and none that is cached may flash its old name.
      client.removeQueries({ queryKey: userKey(userId, []), type: 'inactive' });
      await refresh(client, { queryKey: userKey(userId, ['dossier']) });
    },
  });
}
