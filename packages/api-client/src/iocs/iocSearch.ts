import { IOC_TYPES, TLP_LABELS, type IocRow, type Matches } from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import type { IocFieldsFragment } from '../generated/client/graphql';
import type { SearchOptions } from '../search/listSearch';
import { useApiQuery, type ApiQuery } from '../transport';

const iocsQuery = graphql(`
  query Iocs($term: String!, $page: Int) {
    federatedSearch(searchTerm: $term, page: $page, searchEndpoints: [iocs]) {
      iocs {
        totalCount
        content {
          ...IocFields
        }
      }
    }
  }
`);

const SERVER_PAGE_SIZE = 1000;

export function toIocRow(wire: IocFieldsFragment): IocRow {
  const { report_id: reportId, isOrganisationReport } = wire;
  return {
    id: wire.id,
    signature: wire.signature,
    type: IOC_TYPES.find((type) => type === wire.type) ?? 'other',
    original: wire.original,
    reason: wire.reason,
    isSubscribed: wire.subscribed,
    report: reportId ? { id: reportId, title: wire.title ?? reportId, isOrganisationReport } : null,
    tlp: TLP_LABELS.find((tlp) => tlp === wire.tlp) ?? null,
    source: wire.info ?? null,
    date: wire.date ?? null,
    priority: wire.priority ?? null,
    confidence: wire.confidence ?? null,
    isBenign: wire.isBenign,
    warnings: wire.warnings,
    actors: wire.actors.map(({ actorTag, actorName, isActorExist }) => ({
      tag: actorTag,
      name: actorName,
      hasDossier: isActorExist,
    })),
  };
}

/** A page of an IOC-only search. `size` must divide the server's 1,000 rows to a page. */
export function useIocSearch(
  { term, page, size }: { term: string; page: number; size: number },
  options?: SearchOptions,
): ApiQuery<Matches<IocRow>> {
  const offset = (page - 1) * size;
  const variables = { term, page: Math.floor(offset / SERVER_PAGE_SIZE) + 1 };
  return useApiQuery(
    ['iocs', 'search', term, page, size],
    async (transport, signal) => {
      const { iocs } = (await transport.graphql(iocsQuery, variables, signal)).federatedSearch;
      const rows = iocs.content.slice(offset % SERVER_PAGE_SIZE).slice(0, size);
      return { totalCount: iocs.totalCount, rows: rows.map(toIocRow) };
    },
    { ...options, keepPrevious: true },
  );
}
