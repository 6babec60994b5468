import { createHash, randomBytes } from 'node:crypto';

/** 80 bits in hex. The same text gives the same id in every installation. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 20);
}

export function randomId(): string {
  return randomBytes(10).toString('hex');
}

/** A number that orders records arbitrarily, but alike in every installation. */
export function tieBreakOf(text: string): number {
  return Number.parseInt(digestOf(text).slice(0, 12), 16);
}
