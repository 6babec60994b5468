import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { useState } from 'react';
import { longText } from '../../storyStates';
import { DatePicker } from './DatePicker';

const meta = {
  title: 'Primitives/DatePicker',
  component: DatePicker,
  args: { label: 'Response date', value: '2099-03-04', onChange: fn() },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return (
      <DatePicker
        {...args}
        value={value}
        onChange={(next) => {
          setValue(next);
          args.onChange(next);
        }}
      />
    );
  },
} satisfies Meta<typeof DatePicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Typed: Story = {
  async play({ args }) {
    const input = screen.getByLabelText('Response date');
    await expect(input).toHaveValue('04/03/2099');
    await userEvent.clear(input);
    await userEvent.type(input, '1/2/2099');
    await userEvent.tab();
    await expect(args.onChange).toHaveBeenLastCalledWith('2099-02-01');
    await expect(input).toHaveValue('01/02/2099');
  },
};

export const Picked: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Open the calendar' }));
    await userEvent.click(await screen.findByRole('button', { name: /March 17, 2099/ }));
    await expect(args.onChange).toHaveBeenLastCalledWith('2099-03-17');
  },
};

export const NoSuchDay: Story = {
  args: { value: '31/02/2099' },
  async play() {
    await expect(screen.getByRole('textbox')).toHaveAccessibleDescription(
      'Date format is incorrect.',
    );
  },
};

export const LongText: Story = longText(meta.args);
