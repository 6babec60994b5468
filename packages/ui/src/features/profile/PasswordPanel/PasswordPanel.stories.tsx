import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { PasswordPanel } from './PasswordPanel';

const meta = {
  title: 'Profile/PasswordPanel',
  component: PasswordPanel,
  args: {
    email: 'quinn@bank.example',
    hasPassword: true,
    onChange: fn(() => Promise.reject(Object.assign(new Error(), { code: 'WRONG_PASSWORD' }))),
  },
} satisfies Meta<typeof PasswordPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Refused: Story = {
  async play() {
    await userEvent.type(screen.getByLabelText('Current password'), 'wrong');
    await userEvent.type(screen.getByLabelText('New password'), 'a long phrase{Enter}');
    await screen.findByText('Please try again. This is not your current password.');
    await expect(screen.getByLabelText('New password')).toHaveValue('a long phrase');
  },
};

export const SampleAccount: Story = { args: { hasPassword: false } };
