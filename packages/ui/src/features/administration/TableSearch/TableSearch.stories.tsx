import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { TableSearch } from './TableSearch';

const meta = {
  title: 'Administration/TableSearch',
  component: TableSearch,
  args: { label: 'Search users', term: '', onSearch: fn() },
} satisfies Meta<typeof TableSearch>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Typing: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByRole('searchbox'), ' bo ');
    await waitFor(() => expect(args.onSearch).toHaveBeenLastCalledWith('bo'));
  },
};
