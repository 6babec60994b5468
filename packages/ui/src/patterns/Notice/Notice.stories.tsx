import type { Meta, StoryObj } from '@storybook/react-vite';
import { Notice } from './Notice';

const meta = {
  title: 'Patterns/Notice',
  component: Notice,
  args: { children: 'Only first 45 IOCs are included.' },
} satisfies Meta<typeof Notice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Info: Story = {};

export const Success: Story = { args: { tone: 'success', children: 'The search was saved.' } };

export const Warning: Story = { args: { tone: 'warning' } };

export const Failure: Story = { args: { tone: 'error', children: 'Date format is incorrect.' } };

export const LongText: Story = {
  args: {
    children:
      'The loader arrives in a forged invoice, and waits a week before it calls home. '.repeat(5),
  },
};
