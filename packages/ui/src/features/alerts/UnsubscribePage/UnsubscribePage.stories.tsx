import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../../storyStates';
import { UnsubscribePage } from './UnsubscribePage';

const meta = {
  title: 'Alerts/UnsubscribePage',
  component: UnsubscribePage,
  args: { onConfirm: fn() },
} satisfies Meta<typeof UnsubscribePage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Unsubscribe' }));
    await expect(args.onConfirm).toHaveBeenCalled();
  },
};

export const Done: Story = { args: { isDone: true } };
export const BrokenLink: Story = { args: { failure: 'This unsubscribe link is not valid.' } };

export const LongText: Story = longText(BrokenLink.args);
