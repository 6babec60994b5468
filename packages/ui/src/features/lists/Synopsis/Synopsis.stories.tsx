import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';

import { Synopsis } from './Synopsis';

const meta = {
  title: 'Lists/Synopsis',
  component: Synopsis,
  args: { text: 'word '.repeat(80) },
} satisfies Meta<typeof Synopsis>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtTheLimit: Story = {
  async play() {
    await expect(screen.queryByRole('button')).toBeNull();
  },
};

export const Long: Story = {
  args: { text: `${'word '.repeat(80)}ending` },
  async play({ canvasElement }) {
    await expect(canvasElement).not.toHaveTextContent('ending');
    await userEvent.click(screen.getByRole('button', { name: 'Read more' }));
    await expect(canvasElement).toHaveTextContent('ending Read less');
  },
};

export const CutBetweenWords: Story = {
  args: { text: `${'word '.repeat(79)}exfiltration` },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(/ word… Read more$/);
  },
};
