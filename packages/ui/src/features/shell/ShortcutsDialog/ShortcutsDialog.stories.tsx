import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from '@storybook/test';
import { ShortcutsDialog } from './ShortcutsDialog';

const meta = {
  title: 'Shell/ShortcutsDialog',
  component: ShortcutsDialog,
  args: { isOpen: true, onOpenChange: fn() },
  parameters: { docs: { story: { inline: false, height: '320px' } } },
} satisfies Meta<typeof ShortcutsDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const OpenedByQuestionMark: Story = {
  args: { isOpen: false },
  async play({ args }) {
    await userEvent.keyboard('?');
    await expect(args.onOpenChange).toHaveBeenCalledWith(true);
  },
};
