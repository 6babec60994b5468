import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { longText } from '../../../storyStates';
import { ConfirmToast } from './ConfirmToast';

const meta = {
  title: 'Shell/ConfirmToast',
  component: ConfirmToast,
  args: {
    message: 'Changes have not been saved. Do you wish to continue?',
    onCancel: fn(),
    onConfirm: fn(),
  },
} satisfies Meta<typeof ConfirmToast>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EscapeCancels: Story = {
  async play({ args }) {
    await waitFor(() => expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await expect(args.onCancel).toHaveBeenCalled();
  },
};

export const LongText: Story = longText(meta.args);
