import { DATE_PRESETS } from '@farwatch/domain';
import { z } from 'zod/mini';

/** The parameter `search` of `GET /api/export/LIST.csv`, as JSON. */
export const exportedSearch = z.object({
  term: z.nullish(z.string()),
  filters: z.nullish(z.array(z.object({ key: z.string(), value: z.string() }))),
  dateValue: z.nullish(z.enum(DATE_PRESETS)),
  startDateTime: z.nullish(z.string()),
  endDateTime: z.nullish(z.string()),
  sort: z.nullish(z.object({ field: z.string(), direction: z.nullish(z.string()) })),
});
