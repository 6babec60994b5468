import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { ready } from '../../../storyStates';
import { storyForm, storyReach } from '../storyPublication';
import { ReachSummary } from './ReachSummary';

const meta = {
  title: 'Publishing/ReachSummary',
  component: ReachSummary,
  args: { reach: ready(storyReach), form: storyForm, notifies: true },
} satisfies Meta<typeof ReachSummary>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Notifying: Story = {};
export const Silent: Story = { args: { notifies: false } };
export const Red: Story = { args: { form: { tlp: 'RED', organisationIds: ['bank'] } } };

export const Loading: Story = { args: { reach: { status: 'loading' } } };

export const Failed: Story = { args: { reach: { status: 'error', retry: fn() } } };
