import { AI_LIMITS, AI_SOURCE_KINDS, AI_STATEMENT_KINDS, TLP_LABELS } from '@farwatch/domain';
import { z } from 'zod/mini';

const question = z
  .string()
  .check(
    z.trim(),
    z.minLength(1, 'a question is required'),
    z.maxLength(AI_LIMITS.question, `a question may have at most ${AI_LIMITS.question} characters`),
  );

/** `POST /api/aisearch/search` */
export const aiSearchRequest = z.object({
  ask: question,
  /** Answers with server-sent events, as `Accept: text/event-stream` also does. */
  stream: z.optional(z.boolean()),
  /** Leaves the model out. */
  quoted: z.optional(z.boolean()),
});
export type AiSearchRequest = z.infer<typeof aiSearchRequest>;

const draft = z.object({
  mode: z.enum(['quoted', 'model']),
  language: z.string(),
  statements: z.readonly(
    z.array(
      z.object({
        text: z.string(),
        kind: z.enum(AI_STATEMENT_KINDS),
        citations: z.readonly(z.array(z.number())),
      }),
    ),
  ),
  references: z.readonly(
    z.array(
      z.object({
        id: z.string(),
        kind: z.enum(AI_SOURCE_KINDS),
        title: z.string(),
        passage: z.string(),
        tlp: z.enum(TLP_LABELS),
        date: z.nullable(z.string()),
        anchor: z.string(),
      }),
    ),
  ),
});

export const aiSearchReply = z.object({
  data: z.extend(draft, {
    ref_id: z.string(),
    query: z.string(),
    answer: z.string(),
    english_query: z.string(),
    english_answer: z.string(),
  }),
});
export type AiSearchReply = z.infer<typeof aiSearchReply>;

/** A stream has any number of `draft` events, each the whole answer so far, then one of the others. */
export const aiSearchEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('draft'), data: draft }),
  z.extend(aiSearchReply, { type: z.literal('answer') }),
  z.object({
    type: z.literal('error'),
    status: z.number(),
    code: z.string(),
    message: z.string(),
    reference: z.optional(z.string()),
  }),
]);
export type AiSearchStreamEvent = z.infer<typeof aiSearchEvent>;

/** `PUT /api/aisearch/consent` */
export const aiConsentRequest = z.object({ consent: z.boolean() });

/** `GET /api/aisearch/recommended-search` */
export const aiExamplesReply = z.object({ data: z.array(z.string()) });
export type AiExamplesReply = z.infer<typeof aiExamplesReply>;

/** `POST /api/aisearch/feedback` answers 204. Feedback on the same answer replaces the earlier. */
export const aiFeedbackRequest = z.object({
  ref_id: z.string().check(z.minLength(1), z.maxLength(100)),
  query: question,
  answer: z.string().check(z.maxLength(50_000)),
  source_titles: z.optional(z.array(z.string().check(z.maxLength(2000))).check(z.maxLength(20))),
  is_helpful: z.boolean(),
  comment: z.optional(z.string().check(z.trim(), z.maxLength(AI_LIMITS.comment))),
});
export type AiFeedbackRequest = z.infer<typeof aiFeedbackRequest>;

export const AI_FEEDBACK_PAGE_SIZE = 25;

/** `GET /api/aisearch/feedback?page=1`, for global admins. */
export const aiFeedbackReply = z.object({
  totalCount: z.number(),
  rows: z.array(
    z.object({
      id: z.string(),
      givenAt: z.string(),
      email: z.string(),
      organisationName: z.string(),
      question: z.string(),
      answer: z.string(),
      sourceTitles: z.array(z.string()),
      isHelpful: z.boolean(),
      comment: z.string(),
    }),
  ),
});
export type AiFeedbackReply = z.infer<typeof aiFeedbackReply>;

/** `POST /api/aisearch/service-request` drafts a request for information, and sends nothing. */
export const aiHandOverRequest = z.object({
  ask: question,
  reference_ids: z.optional(z.array(z.string()).check(z.maxLength(20))),
});
export type AiHandOverRequest = z.infer<typeof aiHandOverRequest>;

export const aiHandOverReply = z.object({
  data: z.object({ subject: z.string(), description: z.string() }),
});
export type AiHandOverReply = z.infer<typeof aiHandOverReply>;
