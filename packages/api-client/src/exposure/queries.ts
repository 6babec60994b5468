import { writeExposureFilters } from '@farwatch/domain';
import type {
  ExposureFilters,
  ExposureQueue,
  KnownProduct,
  OwnedProduct,
  ProductVerdict,
} from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import { useApi, useApiQuery, type ApiQuery } from '../transport';

const queueQuery = graphql(`
  query ExposureQueue(
    $view: ExposureView!
    $status: ExposureStatusFilter!
    $owner: String
    $product: String
    $from: String
    $to: String
    $page: Int!
  ) {
    exposureQueue(
      view: $view
      status: $status
      owner: $owner
      product: $product
      from: $from
      to: $to
      page: $page
    ) {
      totalCount
      lastVisitAt
      counts {
        view
        count
      }
      colleagues {
        id
        name
      }
      rows {
        cveId
        nicknames
        description
        cvssScore
        epssScore
        cisaKev
        isRansomware
        actors {
          tag
          name
        }
        products {
          ...ProductVerdictFields
        }
        firstSeenAt
        change
        status
        ownerId
        note
      }
    }
  }
`);
const verdictsQuery = graphql(`
  query CveVerdicts($cveId: String!) {
    cveVerdicts(cveId: $cveId) {
      ...ProductVerdictFields
    }
  }
`);
const ownedQuery = graphql(`
  query OwnedProducts {
    ownedProducts {
      id
      name
      version
      match {
        key
        label
      }
      exposureCount
    }
  }
`);
const knownQuery = graphql(`
  query KnownProducts($text: String!) {
    knownProducts(text: $text) {
      key
      label
      cveCount
    }
  }
`);

export function useExposureQueue(filters: ExposureFilters): ApiQuery<ExposureQueue> {
  return useApiQuery(
    ['exposure', 'queue', filters],
    async (transport, signal) =>
      (await transport.graphql(queueQuery, filters, signal)).exposureQueue,
    { keepPrevious: true },
  );
}

export function useExposureExportUrl(filters: ExposureFilters): string {
  const query = new URLSearchParams(writeExposureFilters({ ...filters, page: 1 }));
  return useApi().transport.url(`/export/exposure.csv?${query.toString()}`);
}

/** Refreshed as often as the record, since a verdict points into its configurations. */
export function useCveVerdicts(cveId: string): ApiQuery<readonly ProductVerdict[]> {
  return useApiQuery(
    ['exposure', 'verdicts', cveId],
    async (transport, signal) =>
      (await transport.graphql(verdictsQuery, { cveId }, signal)).cveVerdicts,
    { refetchInterval: 60_000 },
  );
}

export function useOwnedProducts(): ApiQuery<readonly OwnedProduct[]> {
  return useApiQuery(
    ['exposure', 'products'],
    async (transport, signal) => (await transport.graphql(ownedQuery, {}, signal)).ownedProducts,
  );
}

export function useKnownProducts(text: string): ApiQuery<readonly KnownProduct[]> {
  return useApiQuery(
    ['knownProducts', text],
    async (transport, signal) =>
      text ? (await transport.graphql(knownQuery, { text }, signal)).knownProducts : [],
    { keepPrevious: true },
  );
}
