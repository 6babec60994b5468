import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { useState } from 'react';
import { longText, manyItems, noItems } from '../../storyStates';
import { TagInput } from './TagInput';

const meta = {
  title: 'Primitives/TagInput',
  component: TagInput,
  args: { label: 'Sectors', value: ['Energy'], onChange: fn() },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return (
      <TagInput
        {...args}
        value={value}
        onChange={(next) => {
          setValue(next);
          args.onChange(next);
        }}
      />
    );
  },
} satisfies Meta<typeof TagInput>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TrimmedAndUnique: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('Sectors'), '  {Enter}ENERGY{Enter} Water {Enter}');
    await expect(args.onChange).toHaveBeenCalledTimes(1);
    await expect(args.onChange).toHaveBeenLastCalledWith(['Energy', 'Water']);
    await userEvent.click(screen.getByRole('button', { name: 'Remove Energy' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(['Water']);
  },
};

export const PastedList: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByLabelText('Sectors'));
    await userEvent.paste('Water, Public health\r\nenergy;Rail\n');
    await expect(args.onChange).toHaveBeenLastCalledWith([
      'Energy',
      'Water',
      'Public health',
      'Rail',
    ]);
  },
};

export const KeptOnLeaving: Story = {
  args: { errorMessage: 'Maximum of 10 items.' },
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('Sectors'), 'Rail');
    await userEvent.tab();
    await expect(args.onChange).toHaveBeenLastCalledWith(['Energy', 'Rail']);
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'value');
export const Empty: Story = noItems(meta.args, 'value');
