import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { unmatched, useSuggestions } from '../storyExposure';
import { ProductPicker } from './ProductPicker';

const meta = {
  title: 'Exposure/ProductPicker',
  component: ProductPicker,
  args: { product: unmatched, useSuggestions, onSubmit: fn() },
} satisfies Meta<typeof ProductPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ChoosingAMatch: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('option', { name: /Acme Gateway/ }));
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    await expect(args.onSubmit).toHaveBeenCalledWith({
      name: 'Acme Gateway',
      key: 'acme:gateway',
      version: '',
    });
  },
};
