import { expect, it, vi } from 'vitest';
import { judge } from './judge';

it('takes a new image again on a fresh page until two agree', async () => {
  const frames = ['by chance', 'true', 'true'];
  const camera = {
    shoot: async () => ({
      images: new Map([['badge.phone', Buffer.from(frames.shift()!)]]),
      problems: [],
    }),
    discardPage: vi.fn(),
  };
  const take = { story: { id: 'badge', tags: [] }, setting: 'phone' };

  const { changes } = await judge(take, camera, { imagesOf: async () => new Map() });

  expect(changes.map(({ after }) => String(after))).toEqual(['true']);
  expect(camera.discardPage).toHaveBeenCalledTimes(2);
});
