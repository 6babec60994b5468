import { summariseLookUp } from '@farwatch/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { everyStatus } from '../storyLookUp';
import { LookUpSummary } from './LookUpSummary';

const meta = {
  title: 'IOCs/LookUpSummary',
  component: LookUpSummary,
  args: { summary: summariseLookUp(everyStatus), view: { page: 3 }, onViewChange: fn() },
} satisfies Meta<typeof LookUpSummary>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Narrowing: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: '2 Unknown' }));
    await expect(args.onViewChange).toHaveBeenLastCalledWith({ status: 'UNKNOWN', page: 1 });
    await userEvent.click(screen.getByRole('button', { name: 'Show 1 IOC of Paper Heron' }));
    await expect(args.onViewChange).toHaveBeenLastCalledWith({ actor: 'paper-heron', page: 1 });
  },
};
