import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';

import { SearchOutcome } from './SearchOutcome';

const meta = {
  title: 'Search/SearchOutcome',
  component: SearchOutcome,
  args: { results: { status: 'loading' }, children: () => 'The results' },
} satisfies Meta<typeof SearchOutcome>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {};
export const Refreshing: Story = {
  args: { results: { status: 'ready', data: null, isRefreshing: true } },
};
export const Failed: Story = { args: { results: { status: 'error', retry: fn() } } };
export const Invalid: Story = {
  args: { results: { status: 'invalid', term: 'a', problem: { code: 'tooShort' } } },
};

export const OutsideSubscription: Story = {
  args: { results: { status: 'withheld', withheld: 'actors' } },
  async play() {
    await expect(
      screen.getByText('Actor profiles are outside of your subscription.'),
    ).toBeVisible();
  },
};
