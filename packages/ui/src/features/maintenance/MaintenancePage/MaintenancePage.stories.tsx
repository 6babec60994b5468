import type { Meta, StoryObj } from '@storybook/react-vite';
import { longText } from '../../../storyStates';
import { storyWindow } from '../storyWindow';
import { MaintenancePage } from './MaintenancePage';

const meta = {
  title: 'Maintenance/MaintenancePage',
  component: MaintenancePage,
  args: { window: storyWindow, returnHref: '/' },
} satisfies Meta<typeof MaintenancePage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const UnderWay: Story = {};

export const Unanswered: Story = { args: { window: undefined } };

export const Over: Story = { args: { window: null } };

export const LongText: Story = longText(meta.args);
