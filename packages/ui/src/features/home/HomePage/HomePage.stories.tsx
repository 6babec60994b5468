import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { HomePage } from './HomePage';

const meta = {
  title: 'Home/HomePage',
  component: HomePage,
  args: {
    organisationName: 'Example Bank',
    sections: ['reports', 'myReports', 'actors', 'sightings', 'iocs', 'cves'],
    overview: {
      status: 'ready',
      data: {
        reports: {
          totalCount: 34,
          rows: [
            {
              id: 'r1',
              title: 'Paper Heron moves to signed loaders',
              summary: 'The group now signs its first stage.',
              createdDate: '2099-03-01',
              tlp: 'AMBER',
            },
          ],
        },
        myReports: { totalCount: 2 },
        actors: { totalCount: 21 },
        sightings: { totalCount: 4200 },
        iocs: { totalCount: 3100 },
        cves: {
          totalCount: 320,
          rows: [
            {
              cveId: 'CVE-2099-10001',
              description: 'A gateway runs commands from a request header.',
              cvssScore: 9.8,
              created: '2099-02-27',
            },
          ],
        },
      },
    },
  },
  parameters: { isFullPage: true },
} satisfies Meta<typeof HomePage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Everything: Story = {
  async play() {
    await expect(screen.getByRole('link', { name: /Sightings/ })).toHaveTextContent('4,200');
  },
};

export const ReportsOnly: Story = {
  args: { sections: ['reports', 'myReports', 'iocs'] },
  async play() {
    await expect(screen.queryByText(/CVE|kev:true/)).toBeNull();
  },
};

export const Loading: Story = { args: { overview: { status: 'loading' } } };
