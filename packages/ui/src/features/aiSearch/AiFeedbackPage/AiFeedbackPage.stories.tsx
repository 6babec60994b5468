import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { quotedAnswer } from '../storyAnswers';
import { AiFeedbackPage } from './AiFeedbackPage';

const meta = {
  title: 'AI search/AiFeedbackPage',
  component: AiFeedbackPage,
  args: {
    paging: { page: 1, size: 25, onPageChange: fn() },
    feedback: {
      status: 'ready',
      isRefreshing: false,
      data: {
        totalCount: 1,
        rows: [
          {
            id: 'f1',
            givenAt: '2026-06-01T09:00:00Z',
            email: 'quinn@quillfeather.example',
            organisationName: 'Quillfeather',
            question: quotedAnswer.question,
            answer: quotedAnswer.text,
            sourceTitles: ['Forged invoices at ports', 'Brass Heron'],
            isHelpful: false,
            comment: 'I wanted countries.',
          },
        ],
      },
    },
  },
} satisfies Meta<typeof AiFeedbackPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Some: Story = {};
export const None: Story = {
  args: { feedback: { status: 'ready', isRefreshing: false, data: { totalCount: 0, rows: [] } } },
};

export const Loading: Story = { args: { feedback: { status: 'loading' } } };

export const Failed: Story = { args: { feedback: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'rows');
export const Refused: Story = refused({ feedback: refusal });

export const Paging: Story = {
  args: { feedback: { status: 'ready', data: { ...meta.args.feedback.data, totalCount: 60 } } },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Next page' }));
    await expect(args.paging.onPageChange).toHaveBeenCalledWith(2);
  },
};
