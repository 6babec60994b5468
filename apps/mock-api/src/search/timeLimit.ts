import { say } from '../i18n/message';
import { Refusal } from '../refusal';

export const TIME_LIMIT_MS = 10_000;

export function tookTooLong(limitMs: number): Refusal {
  return new Refusal('TOO_COSTLY', say('search:tookTooLong', { count: limitMs / 1000 }));
}

/** Gives a check to call between the steps of a search, which throws once its time is up. */
export function startDeadline(limitMs = TIME_LIMIT_MS): () => void {
  const deadline = performance.now() + limitMs;
  return () => {
    if (performance.now() >= deadline) throw tookTooLong(limitMs);
  };
}
