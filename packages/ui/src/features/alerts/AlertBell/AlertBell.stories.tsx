import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { AlertBell } from './AlertBell';

const meta = {
  title: 'Alerts/AlertBell',
  component: AlertBell,
  args: { unreadCount: 3, children: 'The inbox goes here.' },
} satisfies Meta<typeof AlertBell>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unread: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Alerts: 3 unread' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent('The inbox goes here.');
  },
};

export const AllRead: Story = { args: { unreadCount: 0 } };
export const Many: Story = { args: { unreadCount: 480 } };
