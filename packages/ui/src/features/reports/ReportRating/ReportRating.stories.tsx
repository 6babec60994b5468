import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { ReportRating } from './ReportRating';

const accept = () => fn(() => Promise.resolve());
const refuse = fn((): Promise<void> =>
  Promise.reject(new Error('The server is temporarily unavailable.')),
);

const meta = {
  title: 'Reports/ReportRating',
  component: ReportRating,
  args: { rating: null, feedback: null, onRate: accept(), onFeedback: accept() },
} satisfies Meta<typeof ReportRating>;
export default meta;
type Story = StoryObj<typeof meta>;

export const RatedWithFeedback: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('radio', { name: '4 stars' }));
    await expect(args.onRate).toHaveBeenCalledWith(4);
    await userEvent.type(screen.getByRole('textbox', { name: 'Feedback' }), 'Clear.');
    await userEvent.click(screen.getByRole('button', { name: 'Send feedback' }));
    await expect(await screen.findByText(/Your feedback was sent/)).toBeVisible();
    await expect(args.onFeedback).toHaveBeenCalledWith('Clear.');
  },
};

let saveRating = (): void => {};

export const RatingSavedLate: Story = {
  args: { onRate: fn(() => new Promise<void>((resolve) => (saveRating = resolve))) },
  async play() {
    await userEvent.click(screen.getByRole('radio', { name: '4 stars' }));
    await userEvent.type(screen.getByRole('textbox'), 'Clear.');
    await userEvent.click(screen.getByRole('button', { name: 'Send feedback' }));
    await screen.findByText(/Your feedback was sent/);
    saveRating();
    await userEvent.type(screen.getByRole('textbox'), ' Short.');
    await expect(screen.getByRole('status')).toHaveTextContent('Your feedback was sent');
  },
};

export const Refused: Story = {
  args: { rating: 2, onRate: refuse, onFeedback: refuse },
  async play() {
    await userEvent.click(screen.getByRole('radio', { name: '5 stars' }));
    await expect(await screen.findByRole('alert')).toHaveTextContent('temporarily unavailable');
    await expect(screen.getByRole('radio', { name: '2 stars' })).toBeChecked();
    await userEvent.type(screen.getByRole('textbox'), 'Kept');
    await userEvent.click(screen.getByRole('button', { name: 'Send feedback' }));
    await screen.findByRole('alert');
    await expect(screen.getByRole('textbox')).toHaveValue('Kept');
  },
};

export const TooLong: Story = {
  args: { rating: 3, feedback: 'x'.repeat(2000) },
  async play() {
    await userEvent.type(screen.getByRole('textbox'), 'y');
    await expect(screen.getByText(/2,000 characters at most. This has 2,001/)).toBeVisible();
    await expect(screen.getByRole('button', { name: 'Send feedback' })).toBeDisabled();
  },
};
