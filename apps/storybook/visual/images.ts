import pixelmatch from 'pixelmatch';
import sharp from 'sharp';

/** About two levels of grey in 255. One pixel that differs by more makes the images differ. */
const THRESHOLD = 0.005;

export interface Difference {
  readonly pixels: number;
  /** A PNG with those pixels in red. */
  readonly image: Buffer;
}

async function pixelsOf(image: Buffer, width: number, height: number): Promise<Buffer> {
  const own = await sharp(image).metadata();
  const missing = { right: width - own.width, bottom: height - own.height, background: '#F0F' };
  return sharp(image).ensureAlpha().extend(missing).raw().toBuffer();
}

export async function differenceOf(before: Buffer, after: Buffer): Promise<Difference | null> {
  const sizes = await Promise.all([before, after].map((image) => sharp(image).metadata()));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const [a, b] = await Promise.all([
    pixelsOf(before, width, height),
    pixelsOf(after, width, height),
  ]);
  if (a.equals(b)) return null;

  const marked = Buffer.alloc(a.length);
  const pixels = pixelmatch(a, b, marked, width, height, { threshold: THRESHOLD, includeAA: true });
  if (pixels === 0) return null;
  const image = await sharp(marked, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
  return { pixels, image };
}

/** Lossless, and much smaller than the PNG. */
export function compress(image: Buffer): Promise<Buffer> {
  return sharp(image).webp({ lossless: true, effort: 4, quality: 100 }).toBuffer();
}
