import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { UnsavedChanges } from './UnsavedChanges';

const meta = {
  title: 'Actors/UnsavedChanges',
  component: UnsavedChanges,
  args: { isOpen: true, onLeave: fn(), onStay: fn() },
} satisfies Meta<typeof UnsavedChanges>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Yes' }));
    await expect(args.onLeave).toHaveBeenCalledOnce();
    await expect(args.onStay).not.toHaveBeenCalled();
  },
};
