import sharp from 'sharp';
import { expect, it } from 'vitest';
import { compress, differenceOf } from './images';

const filled = (background: string, height = 10): Promise<Buffer> =>
  sharp({ create: { width: 10, height, channels: 3, background } })
    .png()
    .toBuffer();

it('finds no difference between an image and its baseline', async () => {
  const raw = { width: 16, height: 16, channels: 3 } as const;
  const pixels = Buffer.from(Array.from({ length: 16 * 16 * 3 }, (_, index) => (index * 97) % 251));
  const image = await sharp(pixels, { raw }).png().toBuffer();
  expect(await differenceOf(await compress(image), image)).toBeNull();
});

it('sees a change of colour too slight for the eye', async () => {
  const difference = await differenceOf(await filled('#1D5BBF'), await filled('#1D5FBF'));
  expect(difference?.pixels).toBe(100);
});

it('counts the rows that only one image has', async () => {
  const difference = await differenceOf(await filled('#FFF'), await filled('#FFF', 12));
  expect(difference?.pixels).toBe(20);
});
