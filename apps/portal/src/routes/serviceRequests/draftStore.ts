import type { RequestAnswers } from '@farwatch/domain';

export interface StoredDraft {
  /** Goes with every attempt to send it, so that it is stored once. */
  readonly key: string;
  readonly answers: RequestAnswers;
}

/** Logout clears all that starts with `farwatch`. */
const prefixOf = (userId: string): string => `farwatch.requestDraft.${userId}.`;

export function readDraft(userId: string | null, slot: string): StoredDraft | null {
  if (userId === null) return null;
  try {
    const { key, answers } = JSON.parse(
      localStorage.getItem(prefixOf(userId) + slot) ?? '{}',
    ) as Partial<StoredDraft>;
    return typeof key === 'string' && answers instanceof Object ? { key, answers } : null;
  } catch {
    return null;
  }
}

/** Null removes it. False when the browser refuses. */
export function writeDraft(
  userId: string | null,
  slot: string,
  draft: StoredDraft | null,
): boolean {
  if (userId === null) return false;
  try {
    if (draft) localStorage.setItem(prefixOf(userId) + slot, JSON.stringify(draft));
    else localStorage.removeItem(prefixOf(userId) + slot);
    return true;
  } catch {
    return false;
  }
}

export function draftSlots(userId: string | null): string[] {
  if (userId === null) return [];
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(userId)));
    return keys.map((key) => key.slice(prefixOf(userId).length)).sort();
  } catch {
    return [];
  }
}

/** `randomUUID` is missing on plain HTTP. */
export const newSendKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
