/** `checkSize` is given the size so far, and throws to stop at the first chunk too many. */
export async function wholeBytes(
  source: AsyncIterable<Uint8Array>,
  checkSize: (size: number) => void,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
