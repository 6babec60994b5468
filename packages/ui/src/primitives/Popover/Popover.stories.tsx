import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { LONG_WORD, stretched } from '../../storyStates';
import { Button } from '../Button/Button';
import { Popover } from './Popover';

const meta = {
  title: 'Primitives/Popover',
  component: Popover,
  args: {
    trigger: <Button>Help</Button>,
    label: 'Search help',
    children: 'Join words with AND or OR.',
  },
} satisfies Meta<typeof Popover>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ClosesOnEscape: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button'));
    await expect(await screen.findByRole('dialog', { name: 'Search help' })).toBeVisible();
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const LongText: Story = {
  args: stretched(meta.args),
  async play() {
    await userEvent.click(screen.getByRole('button'));
    await expect(await screen.findByRole('dialog')).toHaveTextContent(LONG_WORD);
  },
};
