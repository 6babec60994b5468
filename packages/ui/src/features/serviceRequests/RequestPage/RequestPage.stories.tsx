import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import {
  LONG_WORD,
  longText,
  manyItems,
  noItems,
  refusal,
  refused,
  shows,
  stretched,
} from '../../../storyStates';
import { draftOf, request } from '../storyRequests';
import { RequestPage } from './RequestPage';
import { RequestReplyForm } from './RequestReplyForm';

const onSubmit = fn();

const meta = {
  title: 'Service requests/RequestPage',
  component: RequestPage,
  subcomponents: { RequestReplyForm },
  args: { request: { status: 'ready', data: request }, attachmentUrl: (id) => '/files/' + id },
} satisfies Meta<typeof RequestPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Conversation: Story = {
  async play() {
    await expect(screen.getByText('Our proxy saw <b>40</b> requests.')).toBeVisible();
    await expect(screen.getByText('bad[.]example')).toBeVisible();
  },
};

export const AtTheDesk: Story = {
  args: {
    isAtDesk: true,
    children: <RequestReplyForm isAtDesk status="OPEN" draft={draftOf()} onSubmit={onSubmit} />,
  },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Send answer' }));
    await expect(onSubmit).toHaveBeenLastCalledWith('ANSWERED', false);
    await userEvent.click(screen.getByRole('button', { name: 'Close request' }));
    await expect(onSubmit).toHaveBeenLastCalledWith('CLOSED', true);
  },
};

export const Loading: Story = { args: { request: { status: 'loading' } } };

export const Failed: Story = { args: { request: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'messages');
export const Empty: Story = noItems(meta.args, 'messages');
export const Refused: Story = refused({ request: refusal });

export const LongReply: Story = {
  render: () => (
    <RequestReplyForm
      isAtDesk={false}
      status="OPEN"
      draft={draftOf({}, stretched({ failure: 'No answer' }))}
      onSubmit={onSubmit}
    />
  ),
  play: shows(LONG_WORD),
};
