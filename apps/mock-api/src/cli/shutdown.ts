import { log } from '../monitoring/log';

export interface Shutdown {
  /** Aborted by SIGINT or SIGTERM. */
  readonly signal: AbortSignal;
  /** Call it as the server starts to listen. It resolves when the server should stop. */
  whenAsked(): Promise<void>;
}

/** Leaving abruptly is safe: whatever was acknowledged is stored, and the next start finishes the rest. */
export function watchForShutdown(limitSeconds: number): Shutdown {
  const stopping = new AbortController();
  let letGo = (): void => process.exit(0);
  const stop = (signal: NodeJS.Signals): void => {
    // One Ctrl+C can arrive twice: from the terminal, and passed on by npm.
    if (stopping.signal.aborted) return;
    log.info({ signal }, 'Stopping');
    stopping.abort();
    setTimeout(() => {
      log.warn({ limitSeconds }, 'Work was still under way at the time limit, and is cut off');
      process.exit(0);
    }, limitSeconds * 1000).unref();
    letGo();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return {
    signal: stopping.signal,
    whenAsked: () => new Promise((resolve) => (letGo = resolve)),
  };
}
