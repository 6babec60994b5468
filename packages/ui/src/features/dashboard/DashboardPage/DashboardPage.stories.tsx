import type { Meta, StoryObj } from '@storybook/react-vite';
import { defaultLayout } from '@farwatch/domain';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { LONG_ENDING, longText, manyItems } from '../../../storyStates';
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
export const Empty: Story = { args: { widgets: [] } };

export const LongText: Story = longText({
  widgets: meta.args.widgets.slice(0, 2).map((one) => ({ ...one, title: 'Changes' })),
  saveFailure: `No answer ${LONG_ENDING}`,
});
export const ManyItems: Story = manyItems(
  { widgets: meta.args.widgets.slice(0, 1).map((one) => ({ ...one, title: 'Changes' })) },
  'widgets',
);

export const RepeatedTitles: Story = {
  args: { widgets: meta.args.widgets.slice(1, 3).map((one) => ({ ...one, title: 'Ours' })) },
  async play() {
    await expect(await screen.findByRole('region', { name: 'Ours' })).toBeVisible();
    await expect(screen.getByRole('region', { name: 'Ours (2)' })).toBeVisible();
    await expect(screen.getByRole('button', { name: 'Options for Ours (2)' })).toBeVisible();
  },
};

export const Refreshing: Story = {
  args: { widgets: meta.args.widgets.slice(0, 1) },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Refresh' }));
    await expect(args.onRefresh).toHaveBeenCalledOnce();
  },
};
