import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, ready, refusal, refused } from '../../../storyStates';
import { storyForm, storyOptions } from '../storyPublication';
import { PublishingPage } from './PublishingPage';

const meta = {
  title: 'Publishing/PublishingPage',
  component: PublishingPage,
  args: {
    query: { state: 'published', term: '', page: 1 },
    scope: storyOptions.scope,
    onQueryChange: () => {},
    onAction: () => {},
    list: { status: 'loading' },
  },
} satisfies Meta<typeof PublishingPage>;
export default meta;
type Story = StoryObj<typeof meta>;

const row = {
  ...storyForm,
  id: 'one',
  state: 'published',
  audience: storyForm,
  author: 'Cora Mockup',
  changedAt: '2099-03-14T09:00:00Z',
  isReadable: true,
  isImported: false,
} as const;
const rows = [row, { ...row, id: 'two', title: 'Weekly round-up', author: null, isImported: true }];

export const Published: Story = {
  args: { list: ready({ counts: { draft: 1, published: 2, withdrawn: 0 }, rows }) },
};
export const Empty: Story = {
  args: { list: ready({ counts: { draft: 0, published: 0, withdrawn: 0 }, rows: [] }) },
};
export const Loading: Story = {};

export const Failed: Story = { args: { list: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(Published.args);
export const ManyItems: Story = manyItems(Published.args, 'rows');
export const Refused: Story = refused({ list: refusal });

export const ChoosingDrafts: Story = {
  args: { ...Published.args, onQueryChange: fn() },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('radio', { name: 'Drafts (1)' }));
    await expect(args.onQueryChange).toHaveBeenCalledWith({ state: 'draft', term: '', page: 1 });
  },
};
