import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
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
