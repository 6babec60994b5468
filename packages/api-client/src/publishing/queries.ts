import {
  parseTlp,
  type FormIndicator,
  type IndicatorCaution,
  type Publication,
  type PublicationList,
  type PublicationQuery,
  type PublishingOptions,
  type ReaderView,
  type ReportForm,
  type ReportProposal,
  type ReportReach,
  type ReportScope,
  type ReportSubmission,
} from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import type { ZodMiniType } from 'zod/mini';
import { useApi, useApiQuery, userKey, type ApiQuery, type Transport } from '../transport';
import { refresh } from '../transport/refresh';
import { useCall } from '../transport/useCall';
import {
  cautionsReply,
  optionListReply,
  proposalReply,
  publicationListReply,
  publicationReply,
  reachReply,
  readerViewReply,
  reportScopeReply,
} from './rest';

const ALL = '/ingestion';
const SCOPE = '/subscription/report_scope';
const FRESH = { staleTime: 0 };

const at = (id: string): string => `${ALL}/${encodeURIComponent(id)}`;

async function exchange<Reply>(
  transport: Transport,
  reply: ZodMiniType<Reply>,
  ...call: Parameters<Transport['send']>
): Promise<Reply> {
  return reply.parse(await (await transport.send(...call)).json());
}

export function usePublications(asked: PublicationQuery): ApiQuery<PublicationList> {
  const query = new URLSearchParams({ ...asked, page: String(asked.page) });
  return useApiQuery(
    ['publications', asked],
    (transport, signal) => transport.get(`${ALL}?${query}`, publicationListReply, signal),
    { ...FRESH, keepPrevious: true },
  );
}

export function usePublication(id: string | null): ApiQuery<Publication> {
  return useApiQuery(
    ['publishing', 'report', id],
    (transport, signal) => transport.get(at(id ?? ''), publicationReply, signal),
    { ...FRESH, enabled: id !== null },
  );
}

export function useReportScope(): ApiQuery<ReportScope> {
  return useApiQuery(
    ['publishing', 'scope'],
    (transport, signal) => transport.get(SCOPE, reportScopeReply, signal),
    FRESH,
  );
}

export function usePublishingOptions(): ApiQuery<PublishingOptions> {
  const load = async (transport: Transport, signal: AbortSignal): Promise<PublishingOptions> => {
    const list = (name: string) => transport.get(`/${name}`, optionListReply, signal);
    const ids = async (name: string): Promise<string[]> => (await list(name)).map(({ id }) => id);
    const [scope, tlps, categories, sectors, regions, actors, techniques] = await Promise.all([
      transport.get(SCOPE, reportScopeReply, signal),
      ids('tlp'),
      ids('threat_category'),
      ids('sector'),
      ids('region'),
      ids('threat_actor'),
      list('mitre_attack'),
    ]);
    const labels = tlps.flatMap((label) => parseTlp(label) ?? []);
    return { scope, tlps: labels, categories, sectors, regions, actors, techniques };
  };
  return useApiQuery(['publishing', 'options'], load, FRESH);
}

/** Readers follow from the form's audience, and duplicates from its title and ID. */
export function useReportReach(form: Partial<ReportForm>, id?: string): ApiQuery<ReportReach> {
  return useApiQuery(
    ['publishing', 'reach', id, form],
    (transport) => exchange(transport, reachReply, 'POST', `${ALL}/reach`, { id, form }),
    FRESH,
  );
}

export function useIndicatorCautions(iocs: readonly FormIndicator[]): ApiQuery<IndicatorCaution[]> {
  return useApiQuery(
    ['publishing', 'cautions', iocs],
    (transport) => exchange(transport, cautionsReply, 'POST', `${ALL}/cautions`, { iocs }),
    { enabled: iocs.length > 0, keepPrevious: true },
  );
}

export function useReaderView(asked: {
  readonly organisationId: string | null;
  readonly id?: string;
  readonly form: ReportForm;
  readonly uploadId: string | null;
}): ApiQuery<ReaderView> {
  return useApiQuery(
    ['publishing', 'preview', asked],
    (transport) => exchange(transport, readerViewReply, 'POST', `${ALL}/preview`, asked),
    { ...FRESH, enabled: asked.organisationId !== null },
  );
}

/** Each rejects with an `ApiError`, which is the caller's to show. */
export interface PublishingCalls {
  upload(file: File): Promise<ReportProposal>;
  save(submission: ReportSubmission, edited: Publication | null): Promise<Publication>;
  withdraw(id: string): Promise<void>;
  resend(id: string): Promise<void>;
  remove(id: string): Promise<void>;
}

export function usePublishingCalls(): PublishingCalls {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const run = useCall();
  async function change<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = await run(call);
    // Any list, count or page that is not on screen may hold the report.
    client.removeQueries({ queryKey: userKey(userId, []), type: 'inactive' });
    await refresh(client, { queryKey: userKey(userId, ['publications']) });
    return result;
  }
  const act = (method: 'POST' | 'DELETE', path: string): Promise<void> =>
    change(async () => void (await transport.send(method, path)));
  return {
    upload(file) {
      const path = `${ALL}/file?${new URLSearchParams({ name: file.name })}`;
      return run(() => exchange(transport, proposalReply, 'POST', path, file));
    },
    save: (submission, edited) =>
      change(() =>
        edited
          ? exchange(transport, publicationReply, 'PUT', at(edited.id), {
              ...submission,
              revision: edited.revision,
            })
          : exchange(transport, publicationReply, 'POST', ALL, submission),
      ),
    withdraw: (id) => act('POST', `${at(id)}/withdraw`),
    resend: (id) => act('POST', `${at(id)}/notify`),
    remove: (id) => act('DELETE', at(id)),
  };
}
