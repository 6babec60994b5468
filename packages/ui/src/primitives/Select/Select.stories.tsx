import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, noItems } from '../../storyStates';
import { Select } from './Select';

const meta = {
  title: 'Primitives/Select',
  component: Select,
  args: {
    label: 'Rows per page',
    options: [10, 25, 50].map((id) => ({ id, label: String(id) })),
    value: 10,
    onChange: fn(),
  },
} satisfies Meta<typeof Select>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button'));
    await userEvent.click(await screen.findByRole('option', { name: '25' }));
    await expect(args.onChange).toHaveBeenCalledWith(25);
  },
};

export const ManyOptions: Story = {
  args: {
    options: Array.from({ length: 60 }, (_, at) => ({ id: at + 10, label: String(at + 10) })),
  },
  async play() {
    await userEvent.click(screen.getByRole('button'));
    await expect(await screen.findAllByRole('option')).toHaveLength(60);
  },
};

export const LongText: Story = longText(meta.args);
export const Empty: Story = noItems(meta.args, 'options');
