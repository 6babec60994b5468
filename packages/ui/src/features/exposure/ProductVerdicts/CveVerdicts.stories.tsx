import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { verdict } from '../storyExposure';
import { CveVerdicts } from './CveVerdicts';

const meta = {
  title: 'Exposure/CveVerdicts',
  component: CveVerdicts,
  args: { verdicts: { status: 'ready', data: [verdict] } },
} satisfies Meta<typeof CveVerdicts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Affected: Story = {};

export const NoneNamed: Story = { args: { verdicts: { status: 'ready', data: [] } } };

export const Loading: Story = { args: { verdicts: { status: 'loading' } } };

export const Failed: Story = { args: { verdicts: { status: 'error', retry: fn() } } };
