import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
import { refusal, refused } from '../../storyStates';
import { Loaded } from './Loaded';

const meta = {
  title: 'Patterns/Loaded',
  component: Loaded,
  args: { value: { status: 'loading' }, children: (data) => String(data) },
} satisfies Meta<typeof Loaded>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {};

export const Failed: Story = {
  args: { value: { status: 'error', message: 'Unable to process the request', retry: fn() } },
};

export const Ready: Story = {
  args: { value: { status: 'ready', data: 'Three reports' } },
  async play() {
    await expect(screen.getByText('Three reports')).toBeVisible();
  },
};

export const Refused: Story = refused({ value: refusal });
