import type { Meta, StoryObj } from '@storybook/react-vite';
import { defaultLayout } from '@farwatch/domain';
import { fn } from '@storybook/test';
import { STORY_ABILITY, STORY_WIDGETS } from '../storyDashboard';
import { DashboardPage } from './DashboardPage';

const meta = {
  title: 'Dashboard/DashboardPage',
  component: DashboardPage,
  args: {
    widgets: defaultLayout(STORY_ABILITY).slice(0, -1),
    ability: STORY_ABILITY,
    WidgetLoader: ({ settings, children }) =>
      children({ status: 'ready', data: STORY_WIDGETS[settings.kind] }),
    onChange: fn(),
    onRefresh: fn(),
  },
} satisfies Meta<typeof DashboardPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
export const Blank: Story = { args: { widgets: [] } };
