import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { DateText } from './DateText';

const meta = {
  title: 'Patterns/DateText',
  component: DateText,
  args: { value: '2099-03-01' },
} satisfies Meta<typeof DateText>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Day: Story = {};

export const WithAnOffset: Story = {
  args: { value: '2099-03-01T23:30:00-05:00' },
  async play() {
    await expect(screen.getByText('2099-03-02')).toBeVisible();
  },
};

export const WithNoZone: Story = {
  args: { value: '2099-03-01 23:30:00' },
  async play() {
    await expect(screen.getByText('2099-03-01')).toBeVisible();
  },
};
