import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, stretched } from '../../storyStates';
import { ConfirmDialog, Dialog } from './Dialog';

const meta = {
  title: 'Primitives/Dialog',
  component: ConfirmDialog,
  subcomponents: { Dialog },
  args: {
    title: 'Delete this report?',
    children: 'It is removed for every reader.',
    isOpen: true,
    isDestructive: true,
    confirmLabel: 'Delete',
    onConfirm: fn(),
    onOpenChange: fn(),
  },
  parameters: { docs: { story: { inline: false, height: '280px' } } },
} satisfies Meta<typeof ConfirmDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Confirming: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Delete' }));
    await expect(args.onConfirm).toHaveBeenCalledOnce();
    await expect(args.onOpenChange).toHaveBeenCalledWith(false);
  },
};

export const Cancelling: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Cancel' }));
    await expect(args.onConfirm).not.toHaveBeenCalled();
    await expect(args.onOpenChange).toHaveBeenCalledWith(false);
  },
};

export const Plain: Story = {
  render: ({ onOpenChange }) => (
    <Dialog title="About TLP" isOpen onOpenChange={onOpenChange}>
      The label says who a report may be shared with.
    </Dialog>
  ),
};

export const LongText: Story = longText(meta.args);

export const LongAndClosed: Story = {
  args: stretched(meta.args),
  render: (args) => <Dialog {...args} />,
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Close' }));
    await expect(args.onOpenChange).toHaveBeenCalledWith(false);
  },
};
