import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { report } from '../../lists/storyRows';
import { CveReports } from './CveReports';

const meta = {
  title: 'CVEs/CveReports',
  component: CveReports,
  args: { reports: Array.from({ length: 9 }, (_, index) => ({ ...report, id: `r${index}` })) },
} satisfies Meta<typeof CveReports>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Show 4 more' }));
    await expect(screen.getAllByRole('rowheader')).toHaveLength(9);
  },
};
export const None: Story = { args: { reports: [] } };
export const Untagged: Story = {
  args: { reports: [{ ...report, tags: [] }] },
  async play() {
    await expect(screen.getAllByRole('columnheader')).toHaveLength(2);
  },
};
