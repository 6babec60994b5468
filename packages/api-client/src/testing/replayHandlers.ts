import { delay, http, HttpResponse, type RequestHandler } from 'msw';
import { callKey, type RecordedReply, type Recording } from './recording';

export interface ReplayOptions {
  /** Where the API is. @default '/api' */
  readonly baseUrl?: string;
  /** What goes wrong with the call that has this key, if anything. */
  readonly faultOf?: (key: string) => Fault | undefined;
  /** Told of each call that the recording lacks. Such a call is answered with 501. */
  readonly onUnrecorded?: (key: string) => void;
}

export type Fault =
  | { readonly kind: 'slow'; readonly milliseconds: number }
  /** The headers arrive, with `X-Farwatch-Stalled`, and the body never does. */
  | { readonly kind: 'stalled' }
  | { readonly kind: 'unreachable' }
  | { readonly kind: 'failing'; readonly status: number };

const NOT_RECORDED: RecordedReply = {
  status: 501,
  body: { code: 'NOT_RECORDED', message: 'This screen replays a recording, which ends here.' },
};

function responseOf({ status, body }: RecordedReply): Response {
  return body === null ? new HttpResponse(null, { status }) : Response.json(body, { status });
}

/** MSW handlers that answer from a recording, and decide nothing themselves. */
export function replayHandlers(
  recording: Recording,
  { baseUrl = '/api', faultOf, onUnrecorded }: ReplayOptions = {},
): RequestHandler[] {
  const base = baseUrl.replace(/\/+$/, '');
  return [
    http.all(`${base}/*`, async ({ request }) => {
      const url = new URL(request.url);
      const basePath = new URL(`${base}/`, url).pathname;
      const path = url.pathname.slice(basePath.length - 1) + url.search;
      const key = callKey({ method: request.method, path, body: await request.text() });

      const fault = faultOf?.(key);
      if (fault?.kind === 'unreachable') return Response.error();
      if (fault?.kind === 'failing') return responseOf({ status: fault.status, body: null });
      if (fault?.kind === 'stalled')
        return new HttpResponse(new ReadableStream(), { headers: { 'X-Farwatch-Stalled': '1' } });
      if (fault?.kind === 'slow') await delay(fault.milliseconds);

      if (!recording[key]) onUnrecorded?.(key);
      return responseOf(recording[key] ?? NOT_RECORDED);
    }),
  ];
}
