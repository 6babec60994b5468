import { BUILT_IN_SOURCES, SOURCE_SCHEDULES } from '@farwatch/domain';
import { z } from 'zod/mini';

const textOrNull = z.nullable(z.string());

const run = z.object({
  file: textOrNull,
  startedAt: z.string(),
  endedAt: textOrNull,
  added: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  rejected: z.number(),
  rejections: z.array(z.string()),
  error: textOrNull,
});

/** Every call under `/api/sources` answers with this. */
export const sourcesReply = z.object({
  sources: z.array(
    z.object({
      id: z.string(),
      kind: z.enum([...BUILT_IN_SOURCES, 'misp']),
      name: z.string(),
      address: z.string(),
      defaultAddress: textOrNull,
      subscription: textOrNull,
      tokenHeader: textOrNull,
      isEnabled: z.boolean(),
      schedule: z.enum(SOURCE_SCHEDULES),
      lastRun: z.nullable(run),
      nextRunAt: textOrNull,
      currentTo: textOrNull,
    }),
  ),
  subscriptions: z.array(z.string()),
});

/** `PUT /api/sources/ID`, and `POST /api/sources`, which needs a name, address and subscription. */
export const sourceChangeRequest = z.partial(
  z.strictObject({
    isEnabled: z.boolean(),
    schedule: z.enum(SOURCE_SCHEDULES),
    address: z.string(),
    name: z.string(),
    subscription: z.string(),
    tokenHeader: z.string(),
    token: z.string(),
  }),
);
