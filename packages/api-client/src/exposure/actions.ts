import type { ExposureTriage, ProductsAdded } from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useMemo } from 'react';
import { graphql } from '../transport/graphql';
import { useApi, userKey } from '../transport';
import { refresh } from '../transport/refresh';
import { useCall } from '../transport/useCall';

const addMutation = graphql(`
  mutation AddOwnedProduct($name: String!, $key: String, $version: String) {
    result: addOwnedProduct(name: $name, key: $key, version: $version) {
      added
      alreadyListed
      unmatched
    }
  }
`);
const pasteMutation = graphql(`
  mutation PasteOwnedProducts($text: String!) {
    result: pasteOwnedProducts(text: $text) {
      added
      alreadyListed
      unmatched
    }
  }
`);
const uploadMutation = graphql(`
  mutation UploadOwnedProducts($base64: String!) {
    result: uploadOwnedProducts(base64: $base64) {
      added
      alreadyListed
      unmatched
    }
  }
`);
const editMutation = graphql(`
  mutation EditOwnedProduct($id: String!, $key: String, $version: String) {
    result: editOwnedProduct(id: $id, key: $key, version: $version)
  }
`);
const removeMutation = graphql(`
  mutation RemoveOwnedProducts($ids: [String!]!) {
    result: removeOwnedProducts(ids: $ids)
  }
`);
const triageMutation = graphql(`
  mutation TriageExposure(
    $cveId: String!
    $status: ExposureStatus
    $ownerId: String
    $note: String
  ) {
    result: triageExposure(cveId: $cveId, status: $status, ownerId: $ownerId, note: $note)
  }
`);
const visitMutation = graphql(`
  mutation RecordExposureVisit {
    recordExposureVisit
  }
`);

async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface ExposureActions {
  readonly add: (product: {
    name: string;
    key?: string;
    version: string;
  }) => Promise<ProductsAdded>;
  readonly paste: (text: string) => Promise<ProductsAdded>;
  readonly upload: (file: Blob) => Promise<ProductsAdded>;
  readonly edit: (id: string, changes: { key?: string; version: string }) => Promise<unknown>;
  readonly remove: (ids: readonly string[]) => Promise<unknown>;
  readonly triage: (cveId: string, changes: Partial<ExposureTriage>) => Promise<unknown>;
  readonly recordVisit: () => Promise<unknown>;
}

export function useExposureActions(): ExposureActions {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const run = useCall({
    scope: { id: 'farwatch-exposure' },
    onSettled: () =>
      Promise.all(
        ['exposure', 'cves'].map((key) => refresh(client, { queryKey: userKey(userId, [key]) })),
      ),
  });
  return useMemo((): ExposureActions => {
    const change = <Result>(send: () => Promise<{ result: Result }>): Promise<Result> =>
      run(async () => (await send()).result);
    return {
      add: (product) => change(() => transport.graphql(addMutation, product)),
      paste: (text) => change(() => transport.graphql(pasteMutation, { text })),
      upload: (file) =>
        change(async () => transport.graphql(uploadMutation, { base64: await base64Of(file) })),
      edit: (id, changes) => change(() => transport.graphql(editMutation, { id, ...changes })),
      remove: (ids) => change(() => transport.graphql(removeMutation, { ids })),
      triage: (cveId, changes) =>
        change(() => transport.graphql(triageMutation, { cveId, ...changes })),
      recordVisit: () => transport.graphql(visitMutation, {}),
    };
  }, [transport, run]);
}
