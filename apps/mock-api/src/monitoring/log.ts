import { pino } from 'pino';
import { describeError } from './describeError';
import { requestTraces } from './requestTrace';

export const LOG_LEVELS: readonly string[] = ['debug', 'info', 'warn', 'error', 'silent'];
const MOST_WAITING_BYTES = 1024 * 1024;

const ignore = (): void => {};

/** A reader that stalls or goes away loses lines, and neither stops the server nor fills its memory. */
function write(line: string): void {
  const { stderr } = process;
  if (stderr.listenerCount('error', ignore) === 0) stderr.on('error', ignore);
  if (stderr.writableLength < MOST_WAITING_BYTES) stderr.write(line);
}

const wanted = process.env.FARWATCH_LOG_LEVEL?.trim().toLowerCase() ?? '';

/** JSON lines on standard error. Pass an error as `err`, with a message of your own, and never what a user sent. */
export const log = pino(
  {
    level: LOG_LEVELS.includes(wanted) ? wanted : 'warn',
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: (error: unknown) => describeError(error) },
    mixin: () => ({ requestId: requestTraces.getStore()?.requestId }),
  },
  { write },
);

/** Logs what nobody foresaw, and gives what its reply may say of it. */
export function reportFault(error: unknown): { code: string; reference: string | undefined } {
  const [code, trace] = ['INTERNAL_SERVER_ERROR', requestTraces.getStore()];
  if (trace) trace.code = code;
  log.error({ err: error }, 'A request failed');
  return { code, reference: trace?.requestId };
}
