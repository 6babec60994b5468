import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../storyStates';
import { Chip, ChipRow, RemovableChip, ToggleChip } from './Chip';

const meta = {
  title: 'Primitives/Chip',
  component: Chip,
  subcomponents: { ChipRow, ToggleChip, RemovableChip },
  args: { children: 'Energy' },
} satisfies Meta<typeof Chip>;
export default meta;
type Story = StoryObj<typeof meta>;

const onRemove = fn();

export const Kinds: Story = {
  render: (args) => (
    <ChipRow>
      <Chip {...args} />
      <Chip href="/actors">Espionage</Chip>
      <ToggleChip isSelected onChange={fn()}>
        Europe
      </ToggleChip>
    </ChipRow>
  ),
};

export const Removable: Story = {
  render: () => <RemovableChip onRemove={onRemove}>Sector: Energy</RemovableChip>,
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Remove Sector: Energy' }));
    await expect(onRemove).toHaveBeenCalledOnce();
  },
};

export const LongText: Story = {
  args: { children: 'Energy, utilities and their suppliers, '.repeat(8) },
};

export const LongPressables: Story = {
  ...longText(meta.args),
  render: ({ children }) => (
    <ChipRow>
      <ToggleChip isSelected onChange={fn()}>
        {children}
      </ToggleChip>
      <RemovableChip onRemove={fn()}>{String(children)}</RemovableChip>
    </ChipRow>
  ),
};

const onToggle = fn();

export const Toggling: Story = {
  render: () => (
    <ToggleChip isSelected={false} onChange={onToggle}>
      Europe
    </ToggleChip>
  ),
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Europe' }));
    await expect(onToggle).toHaveBeenCalledWith(true);
  },
};
