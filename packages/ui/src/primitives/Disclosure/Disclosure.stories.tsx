import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { longText } from '../../storyStates';
import { Disclosure } from './Disclosure';

const meta = {
  title: 'Primitives/Disclosure',
  component: Disclosure,
  args: { title: 'Affected products', children: 'Gateway 4.2 and earlier' },
} satisfies Meta<typeof Disclosure>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Opening: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { expanded: false }));
    await waitFor(() => expect(screen.getByText('Gateway 4.2 and earlier')).toBeVisible());
  },
};

export const LongText: Story = longText(meta.args);
