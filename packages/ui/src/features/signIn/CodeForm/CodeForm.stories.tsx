import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { longText } from '../../../storyStates';
import { CodeForm } from './CodeForm';

const meta = {
  title: 'Sign in/CodeForm',
  component: CodeForm,
  args: { onSubmit: fn() },
} satisfies Meta<typeof CodeForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Pasting: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByLabelText('Authentication code'));
    await userEvent.paste(' 123 456 ');
    await expect(args.onSubmit).toHaveBeenCalledWith('123456');
  },
};

export const Recovering: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Use a recovery code' }));
    await userEvent.type(screen.getByLabelText('Recovery code'), 'aaaa-2345-6789-wxyz{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith('aaaa-2345-6789-wxyz');
  },
};

export const Used: Story = { args: { refusal: { code: 'USED_CODE', message: '' } } };

export const LongText: Story = longText({ refusal: { message: 'No answer' } });
