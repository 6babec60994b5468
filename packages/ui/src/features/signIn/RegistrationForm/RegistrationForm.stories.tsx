import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { longText } from '../../../storyStates';
import { RegistrationForm } from './RegistrationForm';

const meta = {
  title: 'Sign in/RegistrationForm',
  component: RegistrationForm,
  args: { onSubmit: fn(async () => {}) },
} satisfies Meta<typeof RegistrationForm>;
export default meta;
type Story = StoryObj<typeof meta>;

const person = { email: 'quinn@bank.example', firstName: 'Quinn', surname: '' };

export const Invited: Story = {
  args: { invited: { ...person, organisationName: 'Example Bank' } },
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('Password'), 'a long phrase{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({ ...person, password: 'a long phrase' });
  },
};

export const FirstAdmin: Story = {};

export const LongText: Story = longText(Invited.args);
