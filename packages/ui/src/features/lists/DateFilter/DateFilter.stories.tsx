import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { DateFilter } from './DateFilter';

const open = () => userEvent.click(screen.getByRole('button', { name: /^Date:/ }));

const meta = {
  title: 'Lists/DateFilter',
  component: DateFilter,
  args: { dates: 'ALL_TIME', onChange: fn() },
} satisfies Meta<typeof DateFilter>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Preset: Story = {
  async play({ args }) {
    await open();
    await userEvent.click(screen.getByRole('button', { name: 'Last week' }));
    await expect(args.onChange).toHaveBeenCalledWith('LAST_7_DAYS');
  },
};

export const FromTheCalendar: Story = {
  args: { dates: { from: '2099-03-01', to: '2099-03-04' } },
  async play({ args }) {
    await open();
    await userEvent.click(screen.getByRole('button', { name: /March 10, 2099/ }));
    await userEvent.click(screen.getByRole('button', { name: /March 12, 2099/ }));
    await expect(screen.getByRole('textbox', { name: 'From' })).toHaveValue('10/03/2099');
    await userEvent.click(screen.getByRole('button', { name: 'Apply' }));
    await expect(args.onChange).toHaveBeenCalledWith({ from: '2099-03-10', to: '2099-03-12' });
  },
};

export const NoSuchDay: Story = {
  async play({ args }) {
    await open();
    await userEvent.type(screen.getByRole('textbox', { name: 'From' }), '31/02/2099{Enter}');
    await expect(screen.getByText('Date format is incorrect.')).toBeVisible();
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};
