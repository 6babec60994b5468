import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { request } from '../storyRequests';
import { MyRequestsPage } from './RequestLists';

const meta = {
  title: 'Service requests/Lists',
  component: MyRequestsPage,
  args: {
    listing: { status: 'ready', data: { totalCount: 11, requests: [request] } },
    page: 2,
    size: 10,
    onPageChange: fn(),
  },
} satisfies Meta<typeof MyRequestsPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Mine: Story = {};

export const PastTheEnd: Story = {
  args: { listing: { status: 'ready', data: { totalCount: 1, requests: [] } } },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Go to the first page' }));
    await expect(args.onPageChange).toHaveBeenCalledWith(1, 10);
  },
};

export const Loading: Story = { args: { listing: { status: 'loading' } } };

export const Failed: Story = { args: { listing: { status: 'error', retry: fn() } } };

export const NoneYet: Story = {
  args: { listing: { status: 'ready', data: { totalCount: 0, requests: [] } }, page: 1 },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'requests');
export const Refused: Story = refused({ listing: refusal });
