import { z } from 'zod/mini';

/** `POST /api/service_request/attachment?name=NAME`, with the file as the body. */
export const requestAttachmentReply = z.object({
  id: z.string(),
  name: z.string(),
  size: z.number(),
});
export type RequestAttachmentReply = z.infer<typeof requestAttachmentReply>;
