import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { Button } from '../../../primitives';
import { GuidedTour } from './GuidedTour';

const meta = {
  title: 'Tour/GuidedTour',
  component: GuidedTour,
  args: {
    steps: ['welcome', 'filters', 'closing'],
    stepIndex: 0,
    onBack: fn(),
    onNext: fn(),
    onClose: fn(),
    onFinish: fn(),
  },
  render: (args) => (
    <>
      <Button data-tour="userMenu">Ada Sample</Button>
      <GuidedTour {...args} />
    </>
  ),
} satisfies Meta<typeof GuidedTour>;
export default meta;
type Story = StoryObj<typeof meta>;

async function shown(name: string): Promise<void> {
  await waitFor(() => expect(screen.getByRole('dialog', { name })).toBeVisible(), {
    timeout: 5000,
  });
}

export const Welcome: Story = {
  async play({ args }) {
    await shown('Welcome to Farwatch');
    await userEvent.keyboard('{Enter}');
    await expect(args.onNext).toHaveBeenCalledOnce();
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const TargetMissing: Story = {
  args: { stepIndex: 1 },
  async play({ args }) {
    await shown('Filtering reports');
    await userEvent.click(screen.getByRole('button', { name: 'Back' }));
    await expect(args.onBack).toHaveBeenCalledOnce();
  },
};

export const LastStep: Story = {
  args: { stepIndex: 2 },
  async play({ args }) {
    await shown('That is the tour');
    await expect(screen.queryByRole('button', { name: 'Skip tour' })).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: 'Finish' }));
    await expect(args.onFinish).toHaveBeenCalledOnce();
  },
};
