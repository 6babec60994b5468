import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from '@storybook/test';
import { Logo } from './Logo';

const meta = {
  title: 'Shell/Logo',
  component: Logo,
} satisfies Meta<typeof Logo>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Farwatch: Story = {};

export const BrokenVendorImage: Story = {
  args: { name: 'Example Security', imageUrl: 'data:image/png;base64,' },
  async play({ canvasElement }) {
    await waitFor(() => expect(canvasElement.querySelector('svg')).toBeVisible());
  },
};
