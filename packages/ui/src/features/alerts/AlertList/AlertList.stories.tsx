import type { Alert } from '@farwatch/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { AlertList } from './AlertList';

const alert = (id: string, details: Partial<Alert>): Alert => ({
  ...{ id, kind: 'report', createdAt: '2026-06-15T08:00:00Z', isRead: false, count: 1 },
  ...{ title: null, summary: null, path: '#', searches: [], watched: [] },
  ...{ isExposure: false, isUnconfirmed: false, isAnnounced: false, ...details },
});
const alerts = [
  alert('1', {
    kind: 'kev',
    title: 'CVE-2099-0001',
    summary: 'A flaw in a gateway.',
    isExposure: true,
  }),
  alert('2', {
    title: 'Paper Moth returns with a loader that hides in invoices sent to harbour authorities',
    searches: ['Loaders', 'Maritime'],
    watched: ['invoices.example'],
  }),
  alert('3', { kind: 'sighting', count: 5080, searches: ['All Sightings'], isRead: true }),
  alert('4', { kind: 'request', title: 'Is this loader aimed at us?', isRead: true }),
];

const meta = {
  title: 'Alerts/AlertList',
  component: AlertList,
  args: {
    inbox: { status: 'ready', data: { alerts, totalCount: 30, unreadCount: 2 } },
    onOpen: fn(),
    onMarkAllRead: fn(),
    onShowOlder: fn(),
  },
} satisfies Meta<typeof AlertList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Mixed: Story = {
  async play({ args }) {
    await expect(screen.getByText('Watched: invoices[.]example')).toBeVisible();
    await expect(screen.getByRole('link', { name: '5,080 more sightings' })).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Show older alerts' }));
    await expect(args.onShowOlder).toHaveBeenCalled();
  },
};

export const Empty: Story = {
  args: { inbox: { status: 'ready', data: { alerts: [], totalCount: 0, unreadCount: 0 } } },
};
export const Loading: Story = { args: { inbox: { status: 'loading' } } };
export const Failed: Story = {
  args: { inbox: { status: 'error', message: 'The server cannot be reached.', retry: fn() } },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'alerts');
export const Refused: Story = refused({ inbox: refusal });
