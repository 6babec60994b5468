import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../storyStates';
import { ToggleButtonGroup } from './ToggleButtonGroup';

const meta = {
  title: 'Primitives/ToggleButtonGroup',
  component: ToggleButtonGroup,
  args: {
    label: 'Display',
    options: [
      { id: 'list', label: 'List' },
      { id: 'table', label: 'Table' },
    ],
    value: 'list',
    onChange: fn(),
  },
} satisfies Meta<typeof ToggleButtonGroup>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('radio', { name: 'Table' }));
    await expect(args.onChange).toHaveBeenCalledWith('table');
  },
};

export const LongText: Story = longText(meta.args);
