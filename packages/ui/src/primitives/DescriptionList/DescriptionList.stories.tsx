import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { longText } from '../../storyStates';
import { DescriptionList } from './DescriptionList';

const meta = {
  title: 'Primitives/DescriptionList',
  component: DescriptionList,
  args: {
    items: [
      { term: 'Origin', value: 'Unknown' },
      { term: 'Reports', value: 0 },
      { term: 'Attribution', value: null },
    ],
  },
} satisfies Meta<typeof DescriptionList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LeavesOutWhatIsMissing: Story = {
  async play() {
    await expect(screen.getAllByRole('term').map((term) => term.textContent)).toEqual([
      'Origin',
      'Reports',
    ]);
  },
};

export const Columns: Story = { args: { layout: 'columns' } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = {
  args: {
    layout: 'columns',
    items: Array.from({ length: 25 }, (_, at) => ({ term: `Sector ${at + 1}`, value: at * 7 })),
  },
};
