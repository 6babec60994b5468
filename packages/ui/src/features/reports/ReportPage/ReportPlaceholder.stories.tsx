import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { ReportPlaceholder } from './ReportPlaceholder';

const meta = {
  title: 'Reports/ReportPlaceholder',
  component: ReportPlaceholder,
  parameters: { isFullPage: true },
} satisfies Meta<typeof ReportPlaceholder>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = { args: { state: { status: 'loading' } } };
export const Failed: Story = { args: { state: { status: 'error', retry: fn() } } };
export const OutsideTheSubscription: Story = { args: { state: { status: 'withheld' } } };
