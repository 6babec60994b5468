import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { Pagination } from './Pagination';

const meta = {
  title: 'Lists/Pagination',
  component: Pagination,
  args: { page: 7, size: 25, totalCount: 50_012, onPageChange: fn() },
} satisfies Meta<typeof Pagination>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InTheMiddle: Story = {
  async play({ args }) {
    await expect(screen.getByText('151–175 of 50,012')).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Page 2,001' }));
    await expect(args.onPageChange).toHaveBeenCalledWith(2001);
  },
};

export const OnePage: Story = { args: { page: 1, totalCount: 4 } };
