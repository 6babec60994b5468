import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from '@storybook/test';
import { declinedAnswer, quotedAnswer, writtenAnswer } from '../storyAnswers';
import { AiAnswerCard } from './AiAnswerCard';

const meta = {
  title: 'AI search/AiAnswerCard',
  component: AiAnswerCard,
  args: { question: quotedAnswer.question, answer: quotedAnswer },
} satisfies Meta<typeof AiAnswerCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Quoted: Story = {
  async play({ canvasElement }) {
    await expect(
      within(canvasElement).getByRole('link', { name: 'Source 2: Brass Heron' }),
    ).toHaveAttribute('href', '/actor/a1#fact-targetedSectors');
  },
};
export const Written: Story = {
  args: { question: writtenAnswer.question, answer: writtenAnswer },
  async play({ canvasElement }) {
    await expect(
      within(canvasElement).getByText('Not supported by the sources').closest('p'),
    ).toHaveTextContent('40 Mitglieder');
  },
};
export const Declined: Story = { args: { answer: declinedAnswer } };
