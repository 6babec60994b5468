import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { longText } from '../../../storyStates';
import { Button, TextField } from '../../../primitives';
import { Header } from './Header';

const meta = {
  title: 'Shell/Header',
  component: Header,
  args: {
    vendorName: 'Farwatch',
    search: <TextField label="Search" isLabelHidden />,
    userMenu: <Button variant="quiet">Ada Sample</Button>,
  },
  parameters: { isFullPage: true },
} satisfies Meta<typeof Header>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SlashFocusesSearch: Story = {
  async play() {
    await userEvent.keyboard('/');
    await expect(screen.getByRole('textbox')).toHaveFocus();
    await userEvent.keyboard('a/b');
    await expect(screen.getByRole('textbox')).toHaveValue('a/b');
  },
};

export const LongText: Story = longText(meta.args);
