import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../primitives';
import { EmptyState } from './EmptyState';

const meta = {
  title: 'Patterns/EmptyState',
  component: EmptyState,
  args: { title: 'No results were found for your search' },
} satisfies Meta<typeof EmptyState>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NoMatch: Story = {
  args: {
    description: 'Try fewer words, or remove a filter.',
    action: <Button>Clear filters</Button>,
  },
};

export const LongText: Story = {
  args: { title: `No results were found for ${'tallow godwit '.repeat(12)}` },
};
