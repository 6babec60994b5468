import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { bareCve, cve } from '../storyCve';
import { CveSidebar } from './CveSidebar';

const meta = {
  title: 'CVEs/CveSidebar',
  component: CveSidebar,
  args: { cve },
} satisfies Meta<typeof CveSidebar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play() {
    await expect(screen.getByRole('link', { name: 'CVE-2099-9001' })).toHaveAttribute(
      'href',
      '/cve/CVE-2099-9001',
    );
    await expect(screen.getByText(/categories are derived/)).toBeVisible();
  },
};

export const NothingKnown: Story = {
  args: { cve: bareCve },
  async play() {
    await expect(screen.getAllByText(/^No known/).map(({ textContent }) => textContent)).toEqual([
      'No known tags',
      'No known affected products',
      'No known related CVEs',
    ]);
  },
};
