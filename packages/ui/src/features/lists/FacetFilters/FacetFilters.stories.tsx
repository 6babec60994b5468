import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { initialListState } from '@farwatch/domain';
import { facets } from '../storyRows';
import { useStoryList } from '../useStoryList';
import { FacetFilters } from './FacetFilters';

const meta = {
  title: 'Lists/FacetFilters',
  component: FacetFilters,
  args: { facets, list: { state: initialListState('reports'), onChange: fn() } },
  render: function Listed(args) {
    return <FacetFilters {...args} list={useStoryList(args.list.state.kind)} />;
  },
} satisfies Meta<typeof FacetFilters>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Counted: Story = {
  async play() {
    await expect(screen.getByRole('checkbox', { name: 'Threat flash 9' })).not.toBeChecked();
    await userEvent.click(screen.getByRole('button', { name: 'Show 2 more' }));
    await userEvent.click(screen.getByRole('checkbox', { name: /^Media/ }));
    await expect(screen.getByRole('checkbox', { name: /^Media/ })).toBeChecked();
  },
};

export const ManyValues: Story = {
  args: {
    facets: [
      {
        key: 'tag',
        values: Array.from({ length: 40 }, (_, index) => ({
          value: `tag-${index}`,
          label: `tag-${index}`,
          count: 1,
        })),
      },
    ],
  },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Show 34 more' }));
    await userEvent.type(screen.getByRole('textbox', { name: 'Find a value' }), 'G-37');
    await expect(screen.getByRole('checkbox')).toHaveAccessibleName('tag-37 1');
  },
};

export const DerivedValues: Story = {
  args: {
    list: { state: initialListState('cves'), onChange: fn() },
    facets: [
      { key: 'severity', values: [{ value: 'HIGH', label: 'HIGH', count: 7 }] },
      { key: 'category', values: [{ value: 'Firewall', label: 'Firewall', count: 3 }] },
    ],
  },
  async play() {
    await expect(screen.getByText(/categories are derived/)).toBeVisible();
  },
};

export const NothingToFilter: Story = { args: { facets: [] } };
