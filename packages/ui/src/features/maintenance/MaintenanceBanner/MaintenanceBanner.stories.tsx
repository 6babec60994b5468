import type { Meta, StoryObj } from '@storybook/react-vite';
import { longText } from '../../../storyStates';
import { storyWindow } from '../storyWindow';
import { MaintenanceBanner } from './MaintenanceBanner';

const meta = {
  title: 'Maintenance/MaintenanceBanner',
  component: MaintenanceBanner,
  args: { window: storyWindow },
} satisfies Meta<typeof MaintenanceBanner>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Announced: Story = {};

export const UnderWay: Story = { args: { window: { ...storyWindow, phase: 'underWay' } } };

export const LongText: Story = longText(meta.args);
