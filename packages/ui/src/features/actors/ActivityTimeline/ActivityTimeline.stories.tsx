import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { quiet, record } from '../storyDossier';
import { ActivityTimeline } from './ActivityTimeline';

const meta = {
  title: 'Actors/ActivityTimeline',
  component: ActivityTimeline,
  args: { record, sightingsHref: '#sightings' },
} satisfies Meta<typeof ActivityTimeline>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LastYear: Story = {
  async play() {
    await expect(
      screen.getByRole('img', { name: 'Reports by month from Jul 2098 to Jun 2099: 5 in all.' }),
    ).toBeVisible();
  },
};

export const AllTimeAsATable: Story = {
  async play() {
    await userEvent.click(screen.getByRole('radio', { name: 'All time' }));
    await userEvent.click(screen.getByRole('radio', { name: 'Table' }));
    await expect(screen.getByRole('row', { name: 'May 2099 3 130' })).toBeVisible();
    await expect(screen.getByRole('row', { name: 'Feb 2096 1 0' })).toBeVisible();
  },
};

export const OldReportsOnly: Story = {
  args: { record: { ...quiet, sightingCount: null, months: record.months.slice(0, 1) } },
  async play() {
    await expect(screen.getByRole('radio', { name: 'All time' })).toBeChecked();
    await expect(screen.queryByText(/sighting/i)).toBeNull();
  },
};

export const Empty: Story = { args: { record: quiet } };

const tenYears = Array.from({ length: 120 }, (_, at) => ({
  month: `${2089 + Math.floor(at / 12)}-${String((at % 12) + 1).padStart(2, '0')}`,
  reports: at % 7,
  sightings: (at * 13) % 50,
}));

export const ManyMonths: Story = {
  args: { record: { ...record, months: tenYears } },
  async play() {
    await userEvent.click(await screen.findByRole('radio', { name: 'All time' }));
    await expect(
      screen.getByRole('img', { name: /^Reports by month from Jan 2089/ }),
    ).toBeVisible();
  },
};
