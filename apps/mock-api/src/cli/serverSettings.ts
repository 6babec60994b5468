import { wholeNumberIn } from '../config';
import { LOG_LEVELS } from '../monitoring/log';
import { untranslatedRefusal } from '../refusal';

const SHORTEST_TOKEN = 16;
/** Docker kills a container ten seconds after asking it to stop. */
const USUAL_SHUTDOWN_SECONDS = 8;

/** What concerns the server's process, and no request. */
export interface ServerSettings {
  readonly logLevel: string;
  /** Without it, no metrics are gathered. */
  readonly metricsToken: string | null;
  readonly shutdownSeconds: number;
}

export function readServerSettings(env: NodeJS.ProcessEnv, isTerminal: boolean): ServerSettings {
  const logLevel = env.FARWATCH_LOG_LEVEL?.trim().toLowerCase() || (isTerminal ? 'warn' : 'info');
  if (!LOG_LEVELS.includes(logLevel))
    throw untranslatedRefusal(
      `FARWATCH_LOG_LEVEL is one of ${LOG_LEVELS.join(', ')}, not "${logLevel}".`,
    );
  const metricsToken = env.FARWATCH_METRICS_TOKEN?.trim() || null;
  if (metricsToken && metricsToken.length < SHORTEST_TOKEN)
    throw untranslatedRefusal(
      `FARWATCH_METRICS_TOKEN needs at least ${SHORTEST_TOKEN} characters.`,
    );
  const shutdownSeconds =
    wholeNumberIn(env, 'FARWATCH_SHUTDOWN_SECONDS', 3600) ?? USUAL_SHUTDOWN_SECONDS;
  return { logLevel, metricsToken, shutdownSeconds };
}
