import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { useStoryList } from '../../lists/useStoryList';
import { longText, manyItems, noItems } from '../../../storyStates';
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

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'tags');
export const Empty: Story = noItems(meta.args, 'tags', 'nicknames', 'highlights');

export const Filtering: Story = {
  render: function Listed(args) {
    return <ReportRow {...args} list={useStoryList('reports')} />;
  },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Energy' }));
    await expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Energy');
  },
};
