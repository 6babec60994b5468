import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems } from '../../storyStates';
import { FileDrop } from './FileDrop';

const meta = {
  title: 'Primitives/FileDrop',
  component: FileDrop,
  args: { label: 'Attachments', allowsMultiple: true, onSelect: fn(), onRemove: fn() },
} satisfies Meta<typeof FileDrop>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Dropping: Story = {
  async play({ args }) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['GET /'], 'proxy.log'));
    screen
      .getByText('Drop files here, or')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    await expect(args.onSelect).toHaveBeenCalledWith([
      expect.objectContaining({ name: 'proxy.log' }),
    ]);
  },
};

export const WithFiles: Story = {
  args: { files: [{ name: 'proxy.log', size: 1536 }], errorMessage: 'Maximum of 10 items.' },
  async play({ args }) {
    await expect(screen.getByText('1.5 kB')).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Remove proxy.log' }));
    await expect(args.onRemove).toHaveBeenCalledWith(0);
  },
};

export const LongText: Story = longText({
  ...meta.args,
  files: [{ name: 'proxy.log', size: 1536 }],
});
export const ManyItems: Story = manyItems(
  { ...meta.args, files: [{ name: 'proxy.log', size: 1536 }] },
  'files',
);

export const Empty: Story = {};
