import { untranslated, type Message } from './i18n/message';
import { englishOf } from './i18n/translate';

export const STATUS_BY_CODE = {
  BAD_USER_INPUT: 400,
  INVALID_QUERY: 400,
  INVALID_LINK: 400,
  COMMON_PASSWORD: 400,
  WRONG_PASSWORD: 400,
  WRONG_CODE: 400,
  USED_CODE: 400,
  UNAUTHENTICATED: 401,
  INVALID_CREDENTIALS: 401,
  FORBIDDEN: 403,
  OUTSIDE_SUBSCRIPTION: 403,
  TWO_FACTOR_REQUIRED: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  TOO_COSTLY: 422,
  TOO_MANY_REQUESTS: 429,
  BAD_GATEWAY: 502,
  MAINTENANCE: 503,
  UNAVAILABLE: 503,
  GATEWAY_TIMEOUT: 504,
  DISK_FULL: 507,
} as const;

export type RefusalCode = keyof typeof STATUS_BY_CODE;

/** An error whose message is meant for the user. Any other is logged, and shown as a fault. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    /** For the reply, in its language. `message` is the English, for logs and the command line. */
    readonly wording: Message,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(englishOf(wording));
  }
}

/** Bad input from an operator or a script, which no portal user meets. */
export function untranslatedRefusal(sentence: string): Refusal {
  return new Refusal('BAD_USER_INPUT', untranslated(sentence));
}
