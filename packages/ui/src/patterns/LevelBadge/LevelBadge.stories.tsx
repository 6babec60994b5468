import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChipRow } from '../../primitives';
import { LevelBadge } from './LevelBadge';

const meta = {
  title: 'Patterns/LevelBadge',
  component: LevelBadge,
  args: { level: 'High' },
} satisfies Meta<typeof LevelBadge>;
export default meta;
type Story = StoryObj<typeof meta>;

export const High: Story = {};

export const Levels: Story = {
  render: () => (
    <ChipRow>
      {['High', 'medium', 'LOW', null].map((level) => (
        <LevelBadge key={String(level)} level={level} />
      ))}
    </ChipRow>
  ),
};
