import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { NewTokenDialog } from './NewTokenDialog';

const meta = {
  title: 'Tokens/NewTokenDialog',
  component: NewTokenDialog,
  args: {
    scopes: ['feeds', 'all'],
    onCreate: fn(async () => ({ secret: 'fw_an-example-and-no-real-token' })),
    onClose: fn(),
  },
} satisfies Meta<typeof NewTokenDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NeedsAName: Story = {
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Create token' }));
    await expect(await screen.findByText('Give the token a name.')).toBeInTheDocument();
  },
};

export const ShownOnce: Story = {
  async play({ args }) {
    await userEvent.type(await screen.findByRole('textbox', { name: 'Name' }), 'Firewall');
    await userEvent.click(screen.getByRole('button', { name: 'Create token' }));
    await expect(await screen.findByText('fw_an-example-and-no-real-token')).toBeInTheDocument();
    await expect(args.onCreate).toHaveBeenCalledWith({
      name: 'Firewall',
      scope: 'feeds',
      expiresInDays: 90,
    });
  },
};
