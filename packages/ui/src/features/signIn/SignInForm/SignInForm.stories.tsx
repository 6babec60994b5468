import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../../storyStates';
import { SignInForm } from './SignInForm';

const meta = {
  title: 'Sign in/SignInForm',
  component: SignInForm,
  args: { vendorName: 'Farwatch', onSubmit: fn() },
} satisfies Meta<typeof SignInForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Submitting: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('Email'), 'ada@vendor.example');
    await userEvent.type(screen.getByLabelText('Password'), 'a long phrase{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      email: 'ada@vendor.example',
      password: 'a long phrase',
    });
  },
};

export const Empty: Story = { args: { missing: ['email', 'password'] } };

export const Rejected: Story = { args: { errorMessage: 'The email or password is incorrect.' } };

export const LongText: Story = longText({ ...meta.args, ...Rejected.args });
