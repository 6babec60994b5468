import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { DialogTrigger } from 'react-aria-components';
import { Button } from '../Button/Button';
import { PopoverSurface } from './Popover';

const meta = {
  title: 'Primitives/PopoverSurface',
  component: PopoverSurface,
  args: { children: 'Any content goes here.' },
} satisfies Meta<typeof PopoverSurface>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  render: (args) => (
    <DialogTrigger>
      <Button>Details</Button>
      <PopoverSurface {...args} />
    </DialogTrigger>
  ),
  async play() {
    await userEvent.click(screen.getByRole('button'));
    await expect(await screen.findByText('Any content goes here.')).toBeVisible();
  },
};
