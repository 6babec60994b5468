import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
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
