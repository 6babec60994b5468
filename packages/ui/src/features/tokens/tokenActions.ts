import type { TokenDraft } from '@farwatch/domain';

/** A refusal is a sentence to show. */
export interface TokenActions {
  create(draft: TokenDraft): Promise<{ secret: string } | { refusal: string }>;
  revoke(id: string): Promise<string | null>;
}
