import type { Meta, StoryObj } from '@storybook/react-vite';
import { newWidget } from '@farwatch/domain';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { STORY_WIDGETS } from '../storyDashboard';
import { WidgetCard } from './WidgetCard';

const meta = {
  title: 'Dashboard/WidgetCard',
  component: WidgetCard,
  args: {
    widget: newWidget({ kind: 'exposure' }, []),
    data: { status: 'ready', data: STORY_WIDGETS.exposure },
    onDatesChange: fn(),
  },
} satisfies Meta<typeof WidgetCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Exposure: Story = {};
export const Loading: Story = { args: { data: { status: 'loading' } } };
export const Failed: Story = { args: { data: { status: 'error', retry: fn() } } };
export const OutsideSubscription: Story = { args: { data: null } };
export const NoProducts: Story = {
  args: { data: { status: 'ready', data: { hint: 'noProducts' } } },
};

export const EmptyPeriod: Story = {
  args: {
    widget: newWidget({ kind: 'tags', dates: 'LAST_YEAR' }, []),
    data: { status: 'ready', data: { bars: [] } },
  },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Show all time' }));
    await expect(args.onDatesChange).toHaveBeenCalledWith('ALL_TIME');
  },
};

const listed: Story['args'] = {
  widget: { ...newWidget({ kind: 'cveList' }, []), title: 'CVEs' },
  data: { status: 'ready', data: STORY_WIDGETS.cveList },
};

export const LongText: Story = longText(listed);
export const ManyItems: Story = manyItems(listed, 'cves');
