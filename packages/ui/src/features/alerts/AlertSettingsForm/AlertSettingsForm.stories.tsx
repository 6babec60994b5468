import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { refusal, refused } from '../../../storyStates';
import { AlertSettingsForm } from './AlertSettingsForm';

const topics = { wantsAnnouncements: true, wantsWatched: true, wantsExposure: false };

const meta = {
  title: 'Alerts/AlertSettingsForm',
  component: AlertSettingsForm,
  args: { settings: { status: 'ready', data: { delivery: 'DAILY', ...topics } }, onChange: fn() },
} satisfies Meta<typeof AlertSettingsForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const DailyDigest: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('switch', { name: /our products/ }));
    await expect(args.onChange).toHaveBeenCalledWith({ wantsExposure: true });
  },
};

export const Loading: Story = { args: { settings: { status: 'loading' } } };

export const Failed: Story = { args: { settings: { status: 'error', retry: fn() } } };

export const Refused: Story = refused({ settings: refusal });
