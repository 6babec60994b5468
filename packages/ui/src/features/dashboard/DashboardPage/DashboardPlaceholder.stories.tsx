import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { DashboardPlaceholder } from './DashboardPlaceholder';

const meta = {
  title: 'Dashboard/DashboardPlaceholder',
  component: DashboardPlaceholder,
} satisfies Meta<typeof DashboardPlaceholder>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {
  play: () => expect(screen.getAllByRole('progressbar', { name: 'Loading' })).toHaveLength(1),
};
