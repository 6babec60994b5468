import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
import { referenced, related } from '../storyReport';
import { LinkedReports } from './LinkedReports';

const meta = {
  title: 'Reports/LinkedReports',
  component: LinkedReports,
  args: { kind: 'related', reports: { status: 'ready', data: [related] } },
} satisfies Meta<typeof LinkedReports>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Related: Story = {
  async play() {
    await expect(screen.getByText('In common: Paper Heron, 12 IOCs, 1 technique')).toBeVisible();
  },
};
export const Referenced: Story = {
  args: { kind: 'referenced', reports: { status: 'ready', data: [referenced] } },
};
export const None: Story = { args: { reports: { status: 'ready', data: [] } } };
export const Loading: Story = { args: { reports: { status: 'loading' } } };
export const Failed: Story = { args: { reports: { status: 'error', retry: fn() } } };
