import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { LONG_WORD, longText, manyItems, noItems, refusal, refused } from '../../../storyStates';
import { SessionsPanel } from './SessionsPanel';

const meta = {
  title: 'Profile/SessionsPanel',
  component: SessionsPanel,
  args: {
    sessions: {
      status: 'ready',
      data: ['Windows NT 10.0 Firefox/130', 'Android 14 Chrome/130', null].map((userAgent, at) => ({
        id: String(at),
        isCurrent: at === 0,
        userAgent,
        address: `192.0.2.${at + 1}`,
        startedAt: '2026-06-15T08:12:00Z',
        lastActiveAt: '2026-06-15T11:58:00Z',
      })),
    },
    hasPassword: true,
    actions: { endSession: fn(async () => {}), endOtherSessions: fn(async () => {}) },
  },
} satisfies Meta<typeof SessionsPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EndingOne: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: /Chrome on Android/ }));
    await userEvent.type(await screen.findByLabelText('Current password'), 'phrase{Enter}');
    await expect(args.actions.endSession).toHaveBeenCalledWith('1', {
      password: 'phrase',
      code: '',
    });
  },
};

export const Loading: Story = { args: { sessions: { status: 'loading' } } };

export const Failed: Story = { args: { sessions: { status: 'error', retry: fn() } } };

export const ManyItems: Story = manyItems(meta.args, 'sessions');
export const Empty: Story = noItems(meta.args, 'sessions');
export const Refused: Story = refused({ sessions: refusal });

export const LongText: Story = longText({
  sessions: {
    status: 'ready',
    data: meta.args.sessions.data.map((one) => ({ ...one, address: LONG_WORD })),
  },
});
