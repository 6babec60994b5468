import type { Publication, ReportForm, ReportProposal, ReportScope } from '@farwatch/domain';
import type { Caller } from '../../testing/testServer';

export interface Sent extends Record<string, unknown> {
  readonly form?: Partial<ReportForm>;
}

/** A caller of the publishing calls. Those that give a value throw on a refusal. */
export class Author {
  constructor(readonly caller: Caller) {}

  async call(method: string, path: string, body?: object): Promise<[number, unknown]> {
    const sent = body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body);
    const reply = await this.caller.fetch(`/api${path}`, { method, body: sent });
    return [reply.status, await reply.json().catch(() => null)];
  }

  async get<Reply>(path: string, method = 'GET', body?: object): Promise<Reply> {
    const [status, reply] = await this.call(method, path, body);
    if (status >= 300) throw new Error(`${status} ${JSON.stringify(reply)}`);
    return reply as Reply;
  }

  /** The id of a subscription or an organisation. */
  async idOf(name: string): Promise<string> {
    const scope = await this.get<ReportScope>('/subscription/report_scope');
    const all = [...scope.subscriptions, ...scope.organisations];
    return all.find((one) => one.name === name)?.id ?? `no ${name}`;
  }

  upload(name: string, content: string | Uint8Array): Promise<ReportProposal> {
    const path = `/ingestion/file?name=${encodeURIComponent(name)}`;
    return this.get(path, 'POST', Buffer.from(content));
  }

  draft(form: Partial<ReportForm>, rest: Sent = {}): Promise<Publication> {
    return this.get('/ingestion', 'POST', { form, ...rest });
  }

  publish(form: Partial<ReportForm>, rest: Sent = {}): Promise<Publication> {
    const usual = { date: '2026-06-14', tlp: 'AMBER', summary: 'What happened.' } as const;
    return this.draft({ ...usual, ...form }, { publish: true, ...rest });
  }

  open(id: string): Promise<Publication> {
    return this.get(`/ingestion/${id}`);
  }

  async edit(id: string, form: Partial<ReportForm>, rest: Sent = {}): Promise<Publication> {
    const { revision } = await this.open(id);
    return this.get(`/ingestion/${id}`, 'PUT', { revision, form, ...rest });
  }

  withdraw(id: string): Promise<Publication> {
    return this.get(`/ingestion/${id}/withdraw`, 'POST');
  }
}

/** The titles that a reader finds, on both shelves. */
export async function titlesFound(reader: Caller, term = '*'): Promise<string[]> {
  const { data } = await reader.ask(
    `query ($term: String!) {
      reports(searchTerm: $term) { content { title } }
      organisationReports(searchTerm: $term) { content { title } }
    }`,
    { term },
  );
  const shelves = Object.values(data ?? {}) as { content: { title: string }[] }[];
  if (shelves.length !== 2) throw new Error(`The search for ${term} failed.`);
  return shelves.flatMap(({ content }) => content.map(({ title }) => title)).sort();
}
