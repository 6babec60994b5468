import { randomUUID } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { log } from './log';
import type { Metrics } from './metrics';
import { requestTraces, type RequestTrace } from './requestTrace';

export const REQUEST_ID_HEADER = 'x-request-id';
const SANE_ID = /^[\w.:=+/-]{1,128}$/;
/** Probes, scrapes and the portal's files, which would drown the rest. */
const ROUTINE = /^\/(?:api\/health|metrics|assets\/|\*)/;

function levelOf(route: string, status: number): 'debug' | 'info' | 'warn' {
  if (status >= 500) return 'warn';
  return status < 400 && ROUTINE.test(route) ? 'debug' : 'info';
}

/** Gives each request an id, and a line in the log. */
export function traceRequests(metrics?: Metrics): MiddlewareHandler {
  return async (http, next) => {
    const started = performance.now();
    const given = http.req.header(REQUEST_ID_HEADER) ?? '';
    const trace: RequestTrace = { requestId: SANE_ID.test(given) ? given : randomUUID() };
    await requestTraces.run(trace, next);
    http.res.headers.set(REQUEST_ID_HEADER, trace.requestId);

    // The route and not the path, which may hold a link's secret or a search term.
    const answered = { method: http.req.method, route: routePath(http), status: http.res.status };
    const ms = Math.round((performance.now() - started) * 10) / 10;
    log[levelOf(answered.route, answered.status)]({ ...trace, ...answered, ms }, 'Request');
    metrics?.countRequest({ ...trace, ...answered }, ms / 1000);
  };
}
