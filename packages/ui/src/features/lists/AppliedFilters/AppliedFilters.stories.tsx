import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { initialListState } from '@farwatch/domain';
import { facets } from '../storyRows';
import { useStoryList } from '../useStoryList';
import { AppliedFilters } from './AppliedFilters';

const meta = {
  title: 'Lists/AppliedFilters',
  component: AppliedFilters,
  args: { facets, list: { state: initialListState('reports'), onChange: fn() } },
  render: function Listed(args) {
    return (
      <AppliedFilters
        {...args}
        list={useStoryList('reports', {
          dates: 'LAST_30_DAYS',
          filters: [
            { key: 'actor', value: 'paper-heron' },
            { key: 'sector', value: 'Energy' },
          ],
        })}
      />
    );
  },
} satisfies Meta<typeof AppliedFilters>;
export default meta;
type Story = StoryObj<typeof meta>;

export const RemovingOne: Story = {
  async play({ canvasElement }) {
    await userEvent.click(screen.getByRole('button', { name: 'Remove Sector: Energy' }));
    await expect(canvasElement).toHaveTextContent(
      'Date: Last monthActor: Paper HeronClear filters',
    );
  },
};
