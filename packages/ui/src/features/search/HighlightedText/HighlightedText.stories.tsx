import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { highlight } from '../../lists/storyRows';
import { HighlightedText } from './HighlightedText';

const meta = {
  title: 'Search/HighlightedText',
  component: HighlightedText,
  args: {
    text: 'A <b>signed</b> loader',
    highlights: [highlight('title', 'A <b>signed</b> loader', 'signed')],
  },
} satisfies Meta<typeof HighlightedText>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MarkupStaysText: Story = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('A <b>signed</b> loader');
    await expect(screen.getByText('signed').tagName).toBe('MARK');
  },
};
