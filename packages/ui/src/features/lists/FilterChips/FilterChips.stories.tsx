import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { report } from '../storyRows';
import { useStoryList } from '../useStoryList';
import { FilterChips } from './FilterChips';

const meta = {
  title: 'Lists/FilterChips',
  component: FilterChips,
  args: { kind: 'reports', filters: report.tags },
} satisfies Meta<typeof FilterChips>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AsLinks: Story = {
  args: { limit: 2 },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: '+1 more' }));
    await expect(screen.getByRole('link', { name: 'Europe' })).toHaveAttribute(
      'href',
      '/documents?filter=region:Europe',
    );
  },
};

export const Toggling: Story = {
  render: function Listed(args) {
    return <FilterChips {...args} list={useStoryList('reports')} />;
  },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Energy', pressed: false }));
    await expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Energy');
  },
};
