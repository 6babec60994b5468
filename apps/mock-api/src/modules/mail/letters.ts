import type { Composer } from './letter';

/** Every kind of mail that the outbox can hold. */
export const letters: readonly { readonly kind: string; readonly compose: Composer<never> }[] = [
  // One line for each.
];
