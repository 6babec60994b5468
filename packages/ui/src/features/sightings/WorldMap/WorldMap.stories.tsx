import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { countries } from '../../lists/storyRows';
import { WorldMap } from './WorldMap';

const meta = {
  title: 'Sightings/WorldMap',
  component: WorldMap,
  args: { countries, isSelected: (name) => name === 'Japan', onToggle: fn() },
} satisfies Meta<typeof WorldMap>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ByKeyboard: Story = {
  async play({ args }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight} ');
    await expect(screen.getByRole('checkbox', { name: 'Brazil: 600 sightings' })).toHaveFocus();
    await expect(args.onToggle).toHaveBeenCalledWith('Brazil');
  },
};
