import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { cve } from '../../lists/storyRows';
import { CveRow } from './CveRow';

const meta = {
  title: 'CVEs/CveRow',
  component: CveRow,
  args: { cve },
} satisfies Meta<typeof CveRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Exploited: Story = {
  async play() {
    await expect(screen.getByText('EPSS 94.3%')).toBeVisible();
    await expect(screen.getByRole('link', { name: 'Acme' })).toHaveAttribute(
      'href',
      '/cves?filter=vendor:acme',
    );
  },
};

export const Rejected: Story = {
  args: {
    cve: {
      ...cve,
      cvssScore: null,
      epssScore: null,
      cisaKev: false,
      kev: null,
      isRejected: true,
      nicknames: [],
      vendors: [],
    },
  },
};
