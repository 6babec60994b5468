import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { STORY_ABILITY } from '../storyDashboard';
import { AddWidgetDialog } from './AddWidgetDialog';

const meta = {
  title: 'Dashboard/AddWidgetDialog',
  component: AddWidgetDialog,
  args: { ability: STORY_ABILITY, isFull: false, onAdd: fn(), onClose: fn() },
} satisfies Meta<typeof AddWidgetDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};
export const Full: Story = { args: { isFull: true } };
