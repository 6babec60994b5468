import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { longText } from '../../storyStates';
import { PasswordField } from './PasswordField';

const meta = {
  title: 'Primitives/PasswordField',
  component: PasswordField,
  args: { label: 'Password', autoComplete: 'current-password', onChange: fn() },
} satisfies Meta<typeof PasswordField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Showing: Story = {
  async play() {
    const field = screen.getByLabelText('Password');
    await userEvent.type(field, 'a long phrase');
    await expect(field).toHaveAttribute('type', 'password');
    await userEvent.click(screen.getByRole('button', { name: 'Show password' }));
    await expect(field).toHaveAttribute('type', 'text');
  },
};

export const Invalid: Story = { args: { errorMessage: 'Enter your password.' } };

export const LongText: Story = longText(meta.args);
