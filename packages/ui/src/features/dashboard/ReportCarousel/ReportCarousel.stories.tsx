import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { STORY_WIDGETS } from '../storyDashboard';
import { ReportCarousel } from './ReportCarousel';

const meta = {
  title: 'Dashboard/ReportCarousel',
  component: ReportCarousel,
  args: { reports: STORY_WIDGETS.reportCarousel.reports, rows: 5 },
  decorators: [
    (Story) => (
      <div style={{ maxInlineSize: 400 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof ReportCarousel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Turning: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Next reports' }));
    await waitFor(() => expect(screen.getByRole('list').scrollLeft).toBeGreaterThan(300), {
      timeout: 10_000,
    });
  },
};
