import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { readerRatings } from '../storyReport';
import { ReaderRatings } from './ReaderRatings';

const meta = {
  title: 'Reports/ReaderRatings',
  component: ReaderRatings,
  args: { ratings: readerRatings },
} satisfies Meta<typeof ReaderRatings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TwoReaders: Story = {
  async play() {
    await expect(screen.getByText('3.5 of 5, from 2 readers')).toBeVisible();
  },
};
