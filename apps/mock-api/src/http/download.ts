/** Headers that make a browser save the reply under this name, and never show or run it. */
export function downloadHeaders(fileName: string, mediaType: string): Record<string, string> {
  const name = Buffer.from(fileName)
    .toString()
    .replace(/[\p{Cc}\p{Cf}/\\]/gu, '_');
  const plain = name.replace(/[^\w.()+ -]/g, '_');
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return {
    'content-type': mediaType,
    'content-disposition': `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
  };
}
