import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { verdict } from '../storyExposure';
import { ProductVerdicts } from './ProductVerdicts';

const meta = {
  title: 'Exposure/ProductVerdicts',
  component: ProductVerdicts,
  args: {
    verdicts: [
      verdict,
      {
        ...verdict,
        productId: 'p2',
        version: null,
        verdict: 'POSSIBLY_AFFECTED',
        reason: 'NO_VERSION',
      },
      {
        ...verdict,
        productId: 'p3',
        version: '6.4.10',
        verdict: 'NOT_AFFECTED',
        reason: 'OUT_OF_RANGE',
      },
    ],
  },
} satisfies Meta<typeof ProductVerdicts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EachVerdict: Story = {
  async play() {
    await expect(screen.getByText(/listed as vulnerable/)).toHaveTextContent(
      'From 6.4, before 6.4.9',
    );
  },
};
