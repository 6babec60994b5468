import type { Meta, StoryObj } from '@storybook/react-vite';
import { TLP_LABELS } from '@farwatch/domain';
import { ChipRow } from '../../primitives';
import { TlpChip } from './TlpChip';

const meta = {
  title: 'Patterns/TlpChip',
  component: TlpChip,
  args: { tlp: 'AMBER' },
} satisfies Meta<typeof TlpChip>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Amber: Story = {};

export const Labels: Story = {
  render: () => (
    <ChipRow>
      {TLP_LABELS.map((tlp) => (
        <TlpChip key={tlp} tlp={tlp} />
      ))}
    </ChipRow>
  ),
};
