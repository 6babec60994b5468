import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { Notifications, Toasts } from './Notifications';

const meta = {
  title: 'Shell/Notifications',
  component: Notifications,
  subcomponents: { Toasts },
  args: {
    notifications: [
      { id: 1, target: 'page', messageType: 'success', message: 'The search was saved.' },
      {
        id: 2,
        target: 'page',
        messageType: 'error',
        title: 'Something went wrong.',
        message: 'User detail was not retrieved.',
      },
    ],
    onDismiss: fn(),
  },
} satisfies Meta<typeof Notifications>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InThePage: Story = {
  async play({ args }) {
    await userEvent.click(
      within(screen.getByRole('alert')).getByRole('button', { name: 'Dismiss' }),
    );
    await expect(args.onDismiss).toHaveBeenCalledWith(2);
  },
};

export const Floating: Story = { render: (args) => <Toasts {...args} /> };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'notifications');

export const LongToast: Story = { ...longText(meta.args), render: (args) => <Toasts {...args} /> };

export const OneOfManyToasts: Story = {
  ...manyItems(meta.args, 'notifications'),
  render: (args) => <Toasts {...args} />,
  async play({ args }) {
    for (const last of screen.getAllByRole('button', { name: 'Dismiss' }).slice(-1))
      await userEvent.click(last);
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};
