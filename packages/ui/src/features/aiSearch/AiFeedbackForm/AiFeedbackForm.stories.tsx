import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { AiFeedbackForm } from './AiFeedbackForm';

const meta = {
  title: 'AI search/AiFeedbackForm',
  component: AiFeedbackForm,
  args: { vendorName: 'Farwatch', onSubmit: fn(async () => 'The server did not answer.') },
} satisfies Meta<typeof AiFeedbackForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const KeepsTheCommentWhenSendingFails: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Not helpful' }));
    await userEvent.type(await screen.findByRole('textbox'), 'Too old');
    await expect(args.onSubmit).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Submit feedback' }));
    await screen.findByText('The server did not answer.');
    await expect(args.onSubmit).toHaveBeenCalledWith({ isHelpful: false, comment: 'Too old' });
    await expect(screen.getByRole('textbox')).toHaveValue('Too old');
  },
};
