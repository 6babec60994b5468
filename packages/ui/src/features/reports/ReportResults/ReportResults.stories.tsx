import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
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

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'reports');
export const Empty: Story = noItems(meta.args, 'reports');

export const Filtering: Story = {
  render: function Listed(args) {
    return <ReportResults {...args} list={useStoryList('reports')} />;
  },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Energy' }));
    await expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Energy');
  },
};
