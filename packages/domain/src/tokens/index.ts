/** `feeds` reads the indicator feeds and nothing else. `all` has its user's rights. */
export const TOKEN_SCOPES = ['feeds', 'all'] as const;
export type TokenScope = (typeof TOKEN_SCOPES)[number];

export const TOKEN_LIMITS = { nameLength: 80, days: 3650, perUser: 50 } as const;

export interface ApiToken {
  readonly id: string;
  /** Null for one that was made on the command line without a name. */
  readonly name: string | null;
  readonly scope: TokenScope;
  readonly createdAt: string;
  readonly expiresAt: string | null;
  readonly isExpired: boolean;
  readonly lastUsedAt: string | null;
}

export interface TokenDraft {
  readonly name: string;
  readonly scope: TokenScope;
  /** Null for a token that never expires. */
  readonly expiresInDays: number | null;
  /** The owner's current one, since a token outlives the session that made it. */
  readonly password?: string;
}
