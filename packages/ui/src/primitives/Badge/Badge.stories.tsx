import type { Meta, StoryObj } from '@storybook/react-vite';
import { longText } from '../../storyStates';
import { ChipRow } from '../Chip/Chip';
import { Badge } from './Badge';

const meta = {
  title: 'Primitives/Badge',
  component: Badge,
  args: { children: '12' },
} satisfies Meta<typeof Badge>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Count: Story = {};

const TONES = [
  'none',
  'low',
  'medium',
  'high',
  'critical',
  'accent',
  'success',
  'warning',
  'danger',
] as const;

export const Tones: Story = {
  render: () => (
    <ChipRow>
      {TONES.map((tone) => (
        <Badge key={tone} tone={tone}>
          {tone}
        </Badge>
      ))}
    </ChipRow>
  ),
};

export const LongText: Story = longText(meta.args);
