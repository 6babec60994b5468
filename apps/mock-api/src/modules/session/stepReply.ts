import type { StepReply } from '@farwatch/api-client/contract';
import type { SignInStep } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';

export function replyWithStep(http: HonoContext, next: SignInStep): Response {
  return next === 'done' ? http.body(null, 204) : http.json({ next } satisfies StepReply);
}
