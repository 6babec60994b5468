import {
  INDICATOR_PROBLEMS,
  IOC_MATCH_REASONS,
  IOC_STATUSES,
  IOC_TYPES,
  IOC_WATCH_LIMITS,
  TLP_LABELS,
} from '@farwatch/domain';
import { z } from 'zod/mini';

const type = z.enum(IOC_TYPES);
const status = z.enum(IOC_STATUSES);
const optionalText = z.nullable(z.string());
const warnings = z.array(z.string());
const note = z.string().check(z.maxLength(IOC_WATCH_LIMITS.noteCharacters));
const report = z.nullable(
  z.object({ id: z.string(), title: z.string(), isOrganisationReport: z.boolean() }),
);

const match = z.object({
  id: z.string(),
  signature: z.string(),
  type,
  original: z.string(),
  reason: z.enum(IOC_MATCH_REASONS),
  isSubscribed: z.boolean(),
  report,
  tlp: z.nullable(z.enum(TLP_LABELS)),
  source: optionalText,
  date: optionalText,
  priority: optionalText,
  confidence: optionalText,
  isBenign: z.boolean(),
  warnings,
  actors: z.array(z.object({ tag: z.string(), name: z.string(), hasDossier: z.boolean() })),
});

/** `POST /api/ioc/look-up`, whose body is the text or the file itself. */
export const iocLookUpReply = z.object({
  iocs: z.array(
    z.object({
      original: z.string(),
      value: optionalText,
      type: z.nullable(type),
      status,
      problem: z.nullable(z.enum(INDICATOR_PROBLEMS)),
      matches: z.array(match),
      warnings,
      isWatched: z.boolean(),
    }),
  ),
});

/** `GET /api/ioc/watched` */
export const watchListReply = z.object({
  iocs: z.array(
    z.object({
      id: z.string(),
      value: z.string(),
      type,
      note: z.string(),
      addedBy: optionalText,
      addedAt: z.string(),
      status,
      report,
    }),
  ),
});

/** `POST /api/ioc/watched` adds the indicators listed, and those found in the text. */
export const watchRequest = z.object({
  text: z.optional(z.string()),
  indicators: z.optional(
    z
      .array(z.object({ value: z.string(), type: z.optional(type) }))
      .check(z.maxLength(IOC_WATCH_LIMITS.indicators)),
  ),
  note: z.optional(note),
});
export type WatchRequest = z.infer<typeof watchRequest>;

export const watchReply = z.object({
  added: z.int(),
  alreadyWatched: z.int(),
  invalid: z.array(z.string()),
});

/** `PUT /api/ioc/watched/:id` answers 204. */
export const watchNoteRequest = z.object({ note });

/** `DELETE /api/ioc/watched` answers 204. */
export const unwatchRequest = z.object({
  ids: z.array(z.string()).check(z.minLength(1), z.maxLength(IOC_WATCH_LIMITS.indicators)),
});
