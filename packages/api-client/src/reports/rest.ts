import { MAX_FEEDBACK_LENGTH, MAX_INDICATOR_LENGTH, MAX_RATING } from '@farwatch/domain';
import { z } from 'zod/mini';

const words = (most: number): z.ZodMiniString<string> =>
  z.string().check(z.minLength(1), z.maxLength(most));

/** `POST /api/report_rating` answers 204. */
export const ratingRequest = z.object({
  report_id: z.string(),
  rating: z.int().check(z.minimum(1), z.maximum(MAX_RATING)),
});
export type RatingRequest = z.infer<typeof ratingRequest>;

/** `POST /api/report_rating/feedback` answers 204. Empty feedback removes the last. */
export const feedbackRequest = z.object({
  report_id: z.string(),
  feedback: z.string().check(z.maxLength(MAX_FEEDBACK_LENGTH)),
});
export type FeedbackRequest = z.infer<typeof feedbackRequest>;

/** `POST /api/ioc/event/view` records that the user opened something, and answers 204. */
export const viewLogRequest = z.object({
  category: words(50),
  value: words(MAX_INDICATOR_LENGTH),
  link: words(2000),
});
export type ViewLogRequest = z.infer<typeof viewLogRequest>;
