export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;
export const MOST_PICTURE_MEGABYTES = 1;

/** Goes by the first bytes, whatever the file is called. */
export function pictureTypeOf(bytes: Uint8Array): (typeof PICTURE_TYPES)[number] | null {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  if (head.startsWith('\x89PNG\r\n\x1a\n') && head.endsWith('IHDR')) return 'image/png';
  if (head.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  return head.startsWith('RIFF') && head.startsWith('WEBPVP8', 8) ? 'image/webp' : null;
}
