import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { MarkedPages } from './MarkedPages';

const meta = {
  title: 'Patterns/MarkedPages',
  component: MarkedPages,
  args: { tlp: 'AMBER', children: <p>Print this page to see its marking.</p> },
} satisfies Meta<typeof MarkedPages>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnScreen: Story = {
  async play() {
    await expect(screen.getByText('TLP:AMBER')).not.toBeVisible();
    await expect(screen.getByText(/Print this page/)).toBeVisible();
  },
};
