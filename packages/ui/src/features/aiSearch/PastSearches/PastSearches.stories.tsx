import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { PastSearches } from './PastSearches';

const meta = {
  title: 'AI search/PastSearches',
  component: PastSearches,
  args: {
    searches: [
      { id: 2, timestamp: 2, search: 'Who does Brass Heron go after?' },
      { id: 1, timestamp: 1, search: 'What is CVE-2099-1001?' },
    ],
    isSaving: true,
    onSavingChange: fn(),
    onAsk: fn(),
    onRemove: fn(),
  },
} satisfies Meta<typeof PastSearches>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Saving: Story = {};
export const OffAndEmpty: Story = { args: { searches: [], isSaving: false } };
