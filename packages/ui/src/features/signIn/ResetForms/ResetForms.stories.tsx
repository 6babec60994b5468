import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { LONG_WORD, shows, stretched } from '../../../storyStates';
import { NewPasswordForm, ResetRequestForm } from './ResetForms';

const meta = {
  title: 'Sign in/ResetRequestForm',
  component: ResetRequestForm,
  subcomponents: { NewPasswordForm },
  args: { onSubmit: fn(async () => {}) },
} satisfies Meta<typeof ResetRequestForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('Email'), ' ada@vendor.example{Enter}');
    await expect(await screen.findByRole('status')).toHaveTextContent('If ada@vendor.example has');
    await expect(args.onSubmit).toHaveBeenCalledWith('ada@vendor.example');
  },
};

export const Choosing: Story = {
  render: (args) => <NewPasswordForm {...args} email="ada@vendor.example" />,
  async play({ args }) {
    const field = screen.getByLabelText('New password');
    await userEvent.type(field, 'short{Enter}');
    await expect(field).toHaveAccessibleDescription(
      'Please try again. Too short: use at least 12 characters.',
    );
    await expect(args.onSubmit).not.toHaveBeenCalled();
    await userEvent.type(field, ' no longer, then{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith('short no longer, then');
  },
};

export const LongAddress: Story = {
  render: (args) => <NewPasswordForm {...args} email={stretched('ada@vendor.example')} />,
  play: shows(LONG_WORD),
};
