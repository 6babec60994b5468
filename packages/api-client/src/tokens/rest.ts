import { TOKEN_LIMITS, TOKEN_SCOPES } from '@farwatch/domain';
import { z } from 'zod/mini';

const token = z.object({
  id: z.string(),
  name: z.nullable(z.string()),
  scope: z.enum(TOKEN_SCOPES),
  createdAt: z.string(),
  expiresAt: z.nullable(z.string()),
  isExpired: z.boolean(),
  lastUsedAt: z.nullable(z.string()),
});

/** `GET /api/tokens`, and `DELETE /api/tokens/ID`. */
export const tokensReply = z.object({ tokens: z.array(token) });

/** `POST /api/tokens` */
export const newTokenRequest = z.strictObject({
  name: z.string().check(z.trim(), z.minLength(1), z.maxLength(TOKEN_LIMITS.nameLength)),
  scope: z.enum(TOKEN_SCOPES),
  expiresInDays: z.nullable(z.int().check(z.gte(1), z.lte(TOKEN_LIMITS.days))),
  password: z.optional(z.string().check(z.maxLength(1000))),
});

/** The only reply that holds the secret. */
export const newTokenReply = z.object({ secret: z.string(), tokens: z.array(token) });
