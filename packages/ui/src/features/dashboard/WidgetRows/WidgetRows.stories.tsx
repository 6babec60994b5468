import type { Meta, StoryObj } from '@storybook/react-vite';
import { STORY_WIDGETS } from '../storyDashboard';
import { TagCloud } from './TagCloud';
import { ActorRows, CveRows, ReportRows } from './WidgetRows';

const meta = {
  title: 'Dashboard/WidgetRows',
  component: ReportRows,
  args: { reports: STORY_WIDGETS.reportEvent.reports },
} satisfies Meta<typeof ReportRows>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Reports: Story = {};
export const Indicators: Story = { args: { countsIocs: true } };
export const Cves: Story = { render: () => <CveRows cves={STORY_WIDGETS.cveList.cves} /> };
export const Actors: Story = {
  render: () => <ActorRows actors={STORY_WIDGETS.actorEvent.actors} />,
};
export const Tags: Story = { render: () => <TagCloud tags={STORY_WIDGETS.tags.bars} /> };
