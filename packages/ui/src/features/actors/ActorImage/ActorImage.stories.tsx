import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from '@storybook/test';

import { ActorImage } from './ActorImage';

const meta = {
  title: 'Actors/ActorImage',
  component: ActorImage,
  args: { tag: 'paper-heron', url: null, size: 64 },
} satisfies Meta<typeof ActorImage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Placeholder: Story = {};

export const BrokenImage: Story = {
  args: { url: 'data:image/png;base64,AAAA' },
  async play({ canvasElement }) {
    await waitFor(() => expect(canvasElement.querySelector('svg')).toBeVisible());
    await expect(canvasElement.querySelector('img')).toBeNull();
  },
};
