import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { products, useSuggestions } from '../storyExposure';
import { ProductsPage } from './ProductsPage';

const meta = {
  title: 'Exposure/ProductsPage',
  component: ProductsPage,
  args: {
    products: { status: 'ready', data: products },
    useSuggestions,
    onAdd: fn(),
    onPaste: fn(),
    onUpload: fn(),
    onEdit: fn(),
    onRemove: fn(),
  },
} satisfies Meta<typeof ProductsPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Listed: Story = {};

export const Empty: Story = { args: { products: { status: 'ready', data: [] } } };

export const Loading: Story = { args: { products: { status: 'loading' } } };

export const Failed: Story = { args: { products: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'products');
export const Refused: Story = refused({ products: refusal });

export const AsksBeforeRemoving: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Remove Gateway box' }));
    await expect(await screen.findByRole('alertdialog')).toBeVisible();
    await expect(args.onRemove).not.toHaveBeenCalled();
  },
};
