import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { AiConsent } from './AiConsent';

const meta = {
  title: 'AI search/AiConsent',
  component: AiConsent,
  args: { vendorName: 'Farwatch', wasRefused: false, hasQuestion: false, onDecide: fn() },
} satisfies Meta<typeof AiConsent>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Pending: Story = {};
export const RefusedWithAQuestion: Story = { args: { wasRefused: true, hasQuestion: true } };
