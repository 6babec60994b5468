import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { useState } from 'react';
import { longText, manyItems } from '../../storyStates';
import { IocInput } from './IocInput';

const meta = {
  title: 'Patterns/IocInput',
  component: IocInput,
  args: { label: 'IOCs', value: [], onChange: fn() },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return (
      <IocInput
        {...args}
        value={value}
        onChange={(next) => {
          setValue(next);
          args.onChange(next);
        }}
      />
    );
  },
} satisfies Meta<typeof IocInput>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NeedsAType: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('IOC value'), '192.0.2.7{Enter}');
    await expect(screen.getByText('Choose an IOC type first.')).toBeVisible();
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};

export const PastedList: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: /IOC type/ }));
    await userEvent.click(await screen.findByRole('option', { name: 'Domain' }));
    await userEvent.click(screen.getByLabelText('IOC value'));
    await userEvent.paste('Bad[.]example, 192.0.2.7\nbad.example\n192.0.2.999');
    await userEvent.click(await screen.findByRole('button', { name: 'Add IOC' }));
    await expect(args.onChange).toHaveBeenLastCalledWith([
      { type: 'domain', value: 'bad.example' },
      { type: 'ipv4', value: '192.0.2.7' },
    ]);
    await expect(screen.getByLabelText('IOC value')).toHaveValue('192.0.2.999');
  },
};

export const LongText: Story = longText({
  ...meta.args,
  value: [{ type: 'domain', value: 'bad.example' }],
});
export const ManyItems: Story = manyItems(
  { ...meta.args, value: [{ type: 'domain', value: 'bad.example' }] },
  'value',
);

export const Empty: Story = {};
