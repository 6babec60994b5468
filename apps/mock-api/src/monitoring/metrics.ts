import { timingSafeEqual } from 'node:crypto';
import type { Context as HonoContext } from 'hono';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../database/tables';
import { untranslated } from '../i18n/message';
import { hashOf } from '../modules/accounts/secrets';
import { Refusal } from '../refusal';
import { COLLECTIONS } from '../search/engine';
import type { RequestTrace } from './requestTrace';

const SECONDS = [0.005, 0.025, 0.1, 0.3, 1, 3, 10];
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

interface Answered extends RequestTrace {
  readonly method: string;
  readonly route: string;
  readonly status: number;
}

/** Every label takes its values from the code or the schema, so no caller can add a series at will. */
export interface Metrics {
  countRequest(request: Answered, seconds: number): void;
  countJob(name: string, hasFailed: boolean, seconds: number): void;
  /** Answers a scraper that has the token. */
  scrape(http: HonoContext): Promise<Response>;
}

function addQueues(db: Database, registry: Registry): void {
  const addGauge = <Label extends string>(
    { name, help, label }: { name: string; help: string; label: string },
    values: readonly Label[],
    count: (value: Label) => Promise<{ count: number | string | bigint }>,
  ): Gauge =>
    new Gauge({
      name,
      help,
      labelNames: [label],
      registers: [registry],
      async collect() {
        // While the database is away, the other metrics matter all the more.
        const counting = values.map((value) => count(value).catch(() => ({ count: NaN })));
        const counts = await Promise.all(counting);
        values.forEach((value, at) => this.set({ [label]: value }, Number(counts[at]?.count)));
      },
    });
  const rows = db.fn.countAll().as('count');
  addGauge(
    { name: 'farwatch_index_queue', help: 'Records waiting to be indexed', label: 'collection' },
    COLLECTIONS,
    (name) =>
      db
        .selectFrom('index_queue')
        .select(rows)
        .where('collection', '=', name)
        .executeTakeFirstOrThrow(),
  );
  addGauge(
    { name: 'farwatch_outbox', help: 'Mails that have not been sent', label: 'state' },
    ['queued', 'failed'] as const,
    (state) =>
      db.selectFrom('outbox').select(rows).where('state', '=', state).executeTakeFirstOrThrow(),
  );
}

export function createMetrics(db: Database, token: string): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 20 });
  addQueues(db, registry);
  const requests = new Counter({
    name: 'farwatch_requests_total',
    help: 'Requests answered',
    labelNames: ['method', 'route', 'operation', 'status', 'code'],
    registers,
  });
  const durations = new Histogram({
    name: 'farwatch_request_duration_seconds',
    help: 'Time until the reply starts',
    labelNames: ['route', 'operation'],
    buckets: SECONDS,
    registers,
  });
  const jobRuns = new Counter({
    name: 'farwatch_job_runs_total',
    help: 'Runs of the jobs that each server repeats',
    // Prometheus keeps the label `job` for itself.
    labelNames: ['name', 'outcome'],
    registers,
  });
  const jobTime = new Counter({
    name: 'farwatch_job_seconds_total',
    help: 'Time spent in each job',
    labelNames: ['name'],
    registers,
  });
  const expected = Buffer.from(hashOf(token));

  return {
    countRequest({ method: given, route, status, code = '', operations = [] }, seconds) {
      const method = METHODS.includes(given) ? given : 'OTHER';
      const operation = operations.length > 1 ? 'several' : (operations[0] ?? '');
      requests.inc({ method, route, operation, status, code });
      durations.observe({ route, operation }, seconds);
    },
    countJob(name, hasFailed, seconds) {
      jobRuns.inc({ name, outcome: 'done' }, Number(!hasFailed));
      jobRuns.inc({ name, outcome: 'failed' }, Number(hasFailed));
      jobTime.inc({ name }, seconds);
    },
    async scrape(http) {
      const given = /^bearer +(.+)$/i.exec(http.req.header('authorization') ?? '')?.[1] ?? '';
      if (!timingSafeEqual(Buffer.from(hashOf(given)), expected))
        throw new Refusal(
          'UNAUTHENTICATED',
          untranslated('Send the metrics token as "Authorization: Bearer".'),
        );
      const headers = { 'content-type': registry.contentType, 'cache-control': 'no-store' };
      return http.body(await registry.metrics(), 200, headers);
    },
  };
}
