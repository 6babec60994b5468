import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { refusal, refused } from '../../../storyStates';
import { LoadedSection } from './LoadedSection';

const meta = {
  title: 'Administration/LoadedSection',
  component: LoadedSection,
  args: { value: { status: 'loading' }, children: () => null },
} satisfies Meta<typeof LoadedSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {};

export const Failed: Story = {
  args: { value: { status: 'error', message: 'The server did not answer.', retry: fn() } },
};

export const Refused: Story = refused({ value: refusal });
