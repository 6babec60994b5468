import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems, refusal, refused } from '../../../storyStates';
import { request } from '../storyRequests';
import { RequestQueuePage } from './RequestLists';

const meta = {
  title: 'Service requests/RequestQueuePage',
  component: RequestQueuePage,
  args: {
    listing: { status: 'ready', data: { totalCount: 1, requests: [request] } },
    page: 1,
    size: 25,
    onPageChange: fn(),
    status: 'OPEN',
    onStatusChange: fn(),
    today: '2099-03-05',
  },
} satisfies Meta<typeof RequestQueuePage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Overdue: Story = {
  async play({ args }) {
    await expect(screen.getByText('Overdue')).toBeVisible();
    await userEvent.click(await screen.findByRole('radio', { name: 'Closed' }));
    await expect(args.onStatusChange).toHaveBeenCalledWith('CLOSED');
  },
};

export const Loading: Story = { args: { listing: { status: 'loading' } } };
export const Failed: Story = { args: { listing: { status: 'error', retry: fn() } } };
export const Refused: Story = refused({ listing: refusal });
export const Empty: Story = noItems(meta.args, 'requests');
export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'requests');
