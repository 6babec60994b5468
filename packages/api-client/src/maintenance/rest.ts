import { z } from 'zod/mini';

/** `GET /api/maintenance`, which needs no session: the window that is under way. */
export const maintenanceReply = z.object({
  window: z.nullable(z.object({ fromDate: z.string(), toDate: z.string(), message: z.string() })),
});
