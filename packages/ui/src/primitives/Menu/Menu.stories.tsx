import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { Button } from '../Button/Button';
import { Menu, MenuItem, MenuSeparator } from './Menu';

const meta = {
  title: 'Primitives/Menu',
  component: Menu,
  subcomponents: { MenuItem, MenuSeparator },
  args: {
    trigger: <Button>Download</Button>,
    children: (
      <>
        <MenuItem>CSV</MenuItem>
        <MenuSeparator />
        <MenuItem href="/original">Original file</MenuItem>
      </>
    ),
  },
} satisfies Meta<typeof Menu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button'));
    await expect(await screen.findAllByRole('menuitem')).toHaveLength(2);
  },
};
