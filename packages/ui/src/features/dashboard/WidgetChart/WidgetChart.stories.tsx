import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from '@storybook/test';
import { STORY_WIDGETS } from '../storyDashboard';
import { WidgetChart } from './WidgetChart';

const meta = {
  title: 'Dashboard/WidgetChart',
  component: WidgetChart,
  args: {
    title: 'CVEs over time',
    settings: { kind: 'cveChart', dates: 'LAST_YEAR', by: 'time' },
    bars: STORY_WIDGETS.cveChart.bars,
    rows: 5,
    isTable: false,
  },
  decorators: [
    (Story) => (
      <div style={{ '--body': '240px' } as object}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof WidgetChart>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Columns: Story = {
  async play({ canvasElement }) {
    await waitFor(() => expect(canvasElement.querySelectorAll('a')).toHaveLength(36), {
      timeout: 20_000,
    });
  },
};

export const AsTable: Story = {
  args: { isTable: true },
  async play() {
    await expect(screen.getByRole('link', { name: '2099-06-01, Critical: 23' })).toBeVisible();
  },
};

export const Ranked: Story = {
  args: {
    settings: { kind: 'actor', dates: 'LAST_YEAR', source: 'reports' },
    bars: STORY_WIDGETS.actor.bars,
  },
};
