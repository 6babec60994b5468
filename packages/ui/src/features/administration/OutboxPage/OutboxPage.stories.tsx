import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { readOutboxFilters, type OutboxMessage } from '@farwatch/domain';
import { longText, manyItems, ready, refusal, refused } from '../../../storyStates';
import { OutboxPage } from './OutboxPage';

const failed: OutboxMessage = {
  id: '1',
  kind: 'invitation',
  address: 'bo@marram.example',
  subject: 'Your invitation to Farwatch',
  state: 'failed',
  attempts: 1,
  lastError: '550 No such mailbox',
  createdAt: '2099-01-04T09:30:00.000Z',
  nextAttemptAt: null,
};

const meta = {
  title: 'Administration/OutboxPage',
  component: OutboxPage,
  args: {
    outbox: ready({
      smtpHost: 'mail.example:587',
      folder: null,
      failedCount: 1,
      totalCount: 1,
      content: [failed],
    }),
    filters: readOutboxFilters(() => null),
    onChange: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof OutboxPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Retrying: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Retry' }));
    await expect(args.onRetry).toHaveBeenCalledWith(failed);
  },
};

export const EmptyWithoutAServer: Story = {
  args: {
    outbox: ready({
      smtpHost: null,
      folder: '/srv/farwatch/mail',
      failedCount: 0,
      totalCount: 0,
      content: [],
    }),
  },
};

export const Loading: Story = { args: { outbox: { status: 'loading' } } };

export const Failed: Story = { args: { outbox: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'content');
export const Refused: Story = refused({ outbox: refusal });
