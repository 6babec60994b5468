import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { Button } from '../../../primitives';
import { report } from '../../lists/storyRows';
import { useStoryList } from '../../lists/useStoryList';
import { ReportResults } from './ReportResults';

const meta = {
  title: 'Reports/ReportResults',
  component: ReportResults,
  args: {
    reports: [report, { ...report, id: 'r2', tlp: 'CLEAR', tags: [], highlights: [] }],
    rowActions: () => <Button size="small">Action</Button>,
  },
} satisfies Meta<typeof ReportResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rows: Story = {};

export const AsTable: Story = {
  render: function Listed(args) {
    return <ReportResults {...args} list={useStoryList('reports', { display: 'table' })} />;
  },
  async play() {
    await expect(screen.getAllByRole('button', { name: 'Action' })).toHaveLength(2);
  },
};
