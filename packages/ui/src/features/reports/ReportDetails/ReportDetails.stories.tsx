import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { report } from '../storyReport';
import { ReportDetails } from './ReportDetails';

const meta = {
  title: 'Reports/ReportDetails',
  component: ReportDetails,
  args: { report, linksCves: true, onActorTag: fn() },
} satisfies Meta<typeof ReportDetails>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Tags: Story = {
  async play({ args }) {
    await expect(screen.getByRole('link', { name: 'Energy' })).toHaveAttribute(
      'href',
      '/documents?filter=sector:Energy',
    );
    await userEvent.click(screen.getByRole('link', { name: 'Paper Heron' }));
    await expect(args.onActorTag).toHaveBeenCalledWith(report.tags[0]);
  },
};

export const ManyTags: Story = {
  args: {
    report: {
      ...report,
      cveIds: Array.from({ length: 30 }, (_, index) => `CVE-2099-${1000 + index}`),
    },
  },
  async play() {
    await expect(screen.getAllByRole('link', { name: /^CVE-/ })).toHaveLength(8);
    await userEvent.click(screen.getByRole('button', { name: 'Show 22 more' }));
    await expect(screen.getAllByRole('link', { name: /^CVE-/ })).toHaveLength(30);
  },
};
