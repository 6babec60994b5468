import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { useSuggestions } from '../storyExposure';
import { AddProducts } from './AddProducts';

const meta = {
  title: 'Exposure/AddProducts',
  component: AddProducts,
  args: {
    useSuggestions,
    onAdd: fn(),
    onUpload: fn(),
    onPaste: () => Promise.resolve({ added: 2, alreadyListed: 0, unmatched: 1 }),
  },
} satisfies Meta<typeof AddProducts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Pasted: Story = {
  async play() {
    await userEvent.click(screen.getByText('Paste'));
    await userEvent.type(screen.getByRole('textbox'), 'App{enter}Box');
    await userEvent.click(screen.getByRole('button', { name: 'Add' }));
    await expect(await screen.findByText('2 products were added. 1 needs a match.')).toBeVisible();
  },
};
