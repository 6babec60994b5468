import { DATE_PRESETS } from '@farwatch/domain';
import { z } from 'zod/mini';

const filter = z.array(z.object({ key: z.string(), value: z.string() }));

/** `GET /api/saved-searches/LIST` answers with a list of these. */
export const savedSearchReply = z.object({
  id: z.string(),
  type: z.enum(['all-reports', 'favourites', 'system', 'user']),
  is_system: z.boolean(),
  notify_on_ingest: z.boolean(),
  search_name: z.string(),
  search_term: z.string(),
  date_value: z.enum(DATE_PRESETS),
  start_date_time: z.nullable(z.string()),
  end_date_time: z.nullable(z.string()),
  filter,
  /** Null with `?counts=false`, and for a search that cannot be run any more. */
  total_match: z.nullable(z.number()),
});
export type SavedSearchReply = z.infer<typeof savedSearchReply>;

/** `POST /api/saved-searches/LIST` and `POST /api/cve/saved-search/add` */
export const addSavedSearchRequest = z.object({
  search_name: z.nullish(z.string()),
  search_term: z.nullish(z.string()),
  notify_on_ingest: z.nullish(z.boolean()),
  date_value: z.nullish(z.enum(DATE_PRESETS)),
  start_date_time: z.nullish(z.string()),
  end_date_time: z.nullish(z.string()),
  filter: z.nullish(filter),
});
export type AddSavedSearchRequest = z.infer<typeof addSavedSearchRequest>;

/** `PUT /api/saved-searches/notification` */
export const savedSearchNotifyRequest = z.object({ id: z.string(), notify_on_ingest: z.boolean() });
export type SavedSearchNotifyRequest = z.infer<typeof savedSearchNotifyRequest>;

/** `DELETE /api/saved-searches`, as a form or as JSON. */
export const deleteSavedSearchRequest = z.object({ id: z.string() });

/** `POST /api/saved-searches/LIST/batch-count` and `POST /api/cve/batch-count` */
export const matchCountsReply = z.object({ counts: z.record(z.string(), z.nullable(z.number())) });
export type MatchCountsReply = z.infer<typeof matchCountsReply>;

/** `POST /api/cve/saved-search` answers with these in `user_saved_search_list`. */
export const cveSavedSearchReply = z.extend(z.omit(savedSearchReply, { id: true }), {
  ref_id: z.string(),
  user_id: z.string(),
  is_default: z.boolean(),
});
export type CveSavedSearchReply = z.infer<typeof cveSavedSearchReply>;

/** `POST /api/cve/saved-search/delete`. A `user_id` in a CVE call is accepted and ignored. */
export const cveSavedSearchRequest = z.object({ ref_id: z.string() });

/** `POST /api/cve/saved-search/email-notification` */
export const cveNotifyRequest = z.extend(cveSavedSearchRequest, { notify_on_ingest: z.boolean() });
