import { untranslated } from '../../i18n/message';
import { Outage } from '../../outage';
import { Refusal } from '../../refusal';

const DEFAULT_NAME = 'farwatch';
const NAME = /^[a-z0-9][a-z0-9_.-]{0,99}$/;
const ANSWER_LIMIT_MS = 20_000;
/** Credentials refused, writes blocked for lack of disk, a missing index, or too much to do. */
const PASSING_STATUSES = [401, 403, 404, 408, 429];

export interface Failure {
  readonly type?: string;
  readonly reason?: string;
  readonly root_cause?: readonly Failure[];
  readonly caused_by?: Failure;
}

/** OpenSearch understood a request and will never carry it out. */
export class OpenSearchError extends Error {
  readonly code = 'OPENSEARCH';
}

function causesOf(failure: Failure | undefined): string[] {
  if (!failure) return [];
  const { type, reason = '', root_cause: [root] = [], caused_by: cause } = failure;
  return [`${type}: ${reason.slice(0, 200)}`, ...causesOf(root), ...causesOf(cause)];
}

export function errorOf(status: number, failure?: Failure): Error {
  const causes = [`HTTP ${status}`, ...new Set(causesOf(failure))].join('; ');
  const isCostly = /too_many_|too_complex_/.test(causes);
  return !isCostly && (status >= 500 || PASSING_STATUSES.includes(status))
    ? new Outage('OpenSearch', causes)
    : new OpenSearchError(`OpenSearch: ${causes}`);
}

function failureIn(text: string): Failure | undefined {
  try {
    const { error } = JSON.parse(text) as { error?: Failure | string };
    return typeof error === 'string' ? { type: 'error', reason: error } : error;
  } catch {
    // A proxy in front answers in HTML.
    return undefined;
  }
}

function authorizationOf({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  // A password is often pasted in with a bare percent sign.
  const decoded = (text: string): string =>
    decodeURIComponent(text.replace(/%(?![0-9a-f]{2})/gi, '%25'));
  const pair = Buffer.from(`${decoded(username)}:${decoded(password)}`).toString('base64');
  return { authorization: `Basic ${pair}` };
}

/** Talks to one cluster. No error of it holds the URL, which may hold a password. */
export class OpenSearchClient {
  /** The alias of the installation's index, and the start of that index's name. */
  readonly name: string;
  private readonly origin: string;
  private readonly headers: Record<string, string>;

  constructor(url: string) {
    const parsed = URL.canParse(url) ? new URL(url) : null;
    this.name = parsed?.pathname.replace(/^\/+|\/+$/g, '') || DEFAULT_NAME;
    if (!parsed || !/^https?:$/.test(parsed.protocol) || !NAME.test(this.name)) {
      throw new Refusal(
        'BAD_USER_INPUT',
        untranslated(
          'FARWATCH_SEARCH_URL must be http://host:port or https://host:port, then optionally ' +
            '/name for the index, in small letters, digits, dots, dashes and underscores.',
        ),
      );
    }
    this.origin = parsed.origin;
    this.headers = authorizationOf(parsed);
  }

  /** A string is sent as lines of JSON. */
  async send<Reply>(
    method: 'GET' | 'POST' | 'PUT' | 'DELETE',
    path: string,
    body?: object | string,
    limitMs = ANSWER_LIMIT_MS,
  ): Promise<Reply> {
    const type = typeof body === 'string' ? 'application/x-ndjson' : 'application/json';
    let reply: Response;
    let text: string;
    try {
      reply = await fetch(`${this.origin}/${path}`, {
        method,
        headers: { ...this.headers, 'content-type': type, 'accept-encoding': 'identity' },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
        redirect: 'error',
        signal: AbortSignal.timeout(limitMs),
      });
      text = await reply.text();
    } catch (error) {
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new Outage('OpenSearch', message || String(code));
    }
    if (!reply.ok) throw errorOf(reply.status, failureIn(text));
    if (!text.startsWith('{')) throw new Outage('OpenSearch', 'the answer is not JSON');
    return JSON.parse(text) as Reply;
  }
}
