import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { sectors } from '../../lists/storyRows';
import { CountBars } from './CountBars';

const meta = {
  title: 'Sightings/CountBars',
  component: CountBars,
  args: {
    title: 'Sectors',
    counts: sectors,
    isSelected: (name) => name === 'Finance',
    onToggle: fn(),
  },
} satisfies Meta<typeof CountBars>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OneSelected: Story = {};
