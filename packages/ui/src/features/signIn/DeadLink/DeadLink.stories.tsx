import type { Meta, StoryObj } from '@storybook/react-vite';

import { DeadLink } from './DeadLink';

const meta = {
  title: 'Sign in/DeadLink',
  component: DeadLink,
  args: { kind: 'invitation' },
} satisfies Meta<typeof DeadLink>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Invitation: Story = {};
export const Reset: Story = { args: { kind: 'reset' } };
export const Setup: Story = { args: { kind: 'setup' } };
