import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { record } from '../storyDossier';
import { DossierReports } from './DossierReports';

const meta = {
  title: 'Actors/DossierReports',
  component: DossierReports,
  args: {
    kind: 'reports',
    reports: record.reports,
    filter: { key: 'actor', value: 'pewter-heron' },
  },
} satisfies Meta<typeof DossierReports>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Subscribed: Story = {};

export const MyReports: Story = {
  args: { kind: 'myReports' },
  async play() {
    await expect(screen.getByRole('link', { name: 'View all 6 reports' })).toHaveAttribute(
      'href',
      '/my-reports/documents?filter=actor:pewter-heron',
    );
  },
};
