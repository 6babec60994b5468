import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { report } from '../../lists/storyRows';
import { ReportRow } from './ReportRow';

const meta = {
  title: 'Reports/ReportRow',
  component: ReportRow,
  args: { report },
} satisfies Meta<typeof ReportRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Matched: Story = {};

export const OfMyReports: Story = {
  args: { report: { ...report, isOrganisationReport: true, highlights: [] } },
  async play() {
    await expect(screen.getByRole('link', { name: report.title })).toHaveAttribute(
      'href',
      '/my-reports/document/r1',
    );
  },
};
