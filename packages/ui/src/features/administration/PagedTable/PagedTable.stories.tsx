import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from '@storybook/test';
import { counted } from '../storyAdministration';
import { PagedTable } from './PagedTable';

const meta = {
  title: 'Administration/PagedTable',
  component: PagedTable,
  args: {
    label: 'Words',
    rows: counted('heron', 'marram'),
    keyOf: String,
    columns: [{ title: 'Word', cell: String }],
    state: { page: 1, size: 10 },
    onPagingChange: fn(),
    emptyText: 'There are no words.',
  },
} satisfies Meta<typeof PagedTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { rows: counted() } };

export const PastTheLastPage: Story = {
  args: { state: { page: 4, size: 10 } },
  async play({ args }) {
    await waitFor(() => expect(args.onPagingChange).toHaveBeenCalledWith({ page: 1, size: 10 }));
  },
};

export const Loading: Story = { args: { rows: { status: 'loading' } } };

export const Failed: Story = { args: { rows: { status: 'error', retry: fn() } } };
