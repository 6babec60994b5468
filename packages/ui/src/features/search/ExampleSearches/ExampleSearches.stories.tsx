import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { searchProblem, SEARCH_SCOPES } from '@farwatch/domain';
import { EXAMPLES } from './examples';
import { ExampleSearches } from './ExampleSearches';

const meta = {
  title: 'Search/ExampleSearches',
  component: ExampleSearches,
  args: { examples: EXAMPLES.all, onChoose: fn() },
} satisfies Meta<typeof ExampleSearches>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EachCanRun: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Fancy Bear' }));
    await expect(args.onChoose).toHaveBeenCalledWith('Fancy Bear');
    const searches = SEARCH_SCOPES.flatMap((scope) =>
      EXAMPLES[scope].map((term) => ({ scope, term })),
    );
    await expect(searches.filter(searchProblem)).toEqual([]);
  },
};
