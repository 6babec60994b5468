import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { Download } from 'lucide-react';
import { LONG_WORD, stretched } from '../../storyStates';
import { IconButton } from './IconButton';

const meta = {
  title: 'Primitives/IconButton',
  component: IconButton,
  args: { label: 'Download CSV', children: <Download /> },
} satisfies Meta<typeof IconButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NamedByItsTooltip: Story = {
  async play() {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('Download CSV');
  },
};

export const LongText: Story = {
  args: stretched(meta.args),
  async play() {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent(LONG_WORD);
  },
};
