import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from '@storybook/test';
import { ChipRow } from '../../primitives';
import { CvssBadge } from './CvssBadge';

const meta = {
  title: 'Patterns/CvssBadge',
  component: CvssBadge,
  args: { score: 9.8 },
  argTypes: { score: { control: { type: 'number', min: 0, max: 10, step: 0.1 } } },
} satisfies Meta<typeof CvssBadge>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Critical: Story = {};

export const Bands: Story = {
  render: () => (
    <ChipRow>
      {[null, 0, 3.9, 4, 7, 9].map((score) => (
        <CvssBadge key={String(score)} score={score} />
      ))}
    </ChipRow>
  ),
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(
      ['Unscored', '0.0 N/A', '3.9 Low', '4.0 Medium', '7.0 High', '9.0 Critical'].join('CVSS '),
    );
  },
};
