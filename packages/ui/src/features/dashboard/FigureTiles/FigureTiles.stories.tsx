import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { STORY_WIDGETS } from '../storyDashboard';
import { FigureTiles } from './FigureTiles';

const meta = {
  title: 'Dashboard/FigureTiles',
  component: FigureTiles,
  args: { figures: STORY_WIDGETS.changes.figures, wording: 'changes' },
} satisfies Meta<typeof FigureTiles>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Changes: Story = {
  async play() {
    await expect(screen.getByRole('link', { name: '1,204 New CVEs' })).toBeVisible();
    await expect(screen.getByRole('link', { name: '3 Exposure changes' })).toBeVisible();
  },
};

export const Compact: Story = {
  args: { figures: STORY_WIDGETS.exposure.figures, wording: 'figures', isCompact: true },
};
