import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { quotedAnswer, writtenAnswer } from '../storyAnswers';
import { AiSearchPage } from './AiSearchPage';

const meta = {
  title: 'AI search/AiSearchPage',
  component: AiSearchPage,
  args: {
    vendorName: 'Farwatch',
    consent: true,
    question: quotedAnswer.question,
    outcome: { status: 'answered', answer: quotedAnswer },
    examples: ['What tools does Brass Heron use?', 'What do we know about CVE-2099-1001?'],
    past: { searches: [], isSaving: true, onSavingChange: fn(), onRemove: fn() },
    onAsk: fn(),
    onConsent: fn(),
    onRetry: fn(),
    onFeedback: fn(async () => null),
    onServiceRequest: fn(),
  },
} satisfies Meta<typeof AiSearchPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Answered: Story = {};
export const AwaitingConsent: Story = { args: { consent: null, question: '', outcome: null } };
export const Slow: Story = {
  args: { outcome: { status: 'searching', isSlow: true, draft: writtenAnswer } },
  play: () => expect(screen.getByText('This request is taking longer than expected')).toBeVisible(),
};
export const Fallback: Story = { args: { outcome: { status: 'fallback' } } };
export const Failed: Story = {
  args: { outcome: { status: 'failed', message: 'Too many attempts. Try again in 20 s.' } },
};

export const LongText: Story = longText(meta.args);
export const Empty: Story = { args: { question: '', outcome: null, examples: [] } };
export const ManyItems: Story = manyItems(
  {
    past: { ...meta.args.past, searches: [{ id: 1, timestamp: 1, search: quotedAnswer.question }] },
  },
  'searches',
);

export const AskingAnExample: Story = {
  args: { question: '', outcome: null },
  async play({ args }) {
    await userEvent.click(
      await screen.findByRole('button', { name: 'What tools does Brass Heron use?' }),
    );
    await expect(args.onAsk).toHaveBeenCalledWith('What tools does Brass Heron use?');
  },
};
