import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { longText } from '../../../storyStates';
import { EditorPlaceholder } from './EditorPlaceholder';

const meta = { title: 'Publishing/EditorPlaceholder', component: EditorPlaceholder } satisfies Meta<
  typeof EditorPlaceholder
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {};
export const Failed: Story = {
  args: { failure: { message: 'The server did not answer.', retry: fn() } },
};

export const LongText: Story = longText(Failed.args);
