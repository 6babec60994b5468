import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { cve } from '../storyCve';
import { CveReferences } from './CveReferences';

const meta = {
  title: 'CVEs/CveReferences',
  component: CveReferences,
  args: { references: cve.references },
} satisfies Meta<typeof CveReferences>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnlyWebAddressesLink: Story = {
  async play() {
    await expect(screen.getByRole('link')).toHaveAttribute(
      'href',
      'https://acme.example/advisories/7',
    );
    await expect(screen.getByRole('table', { name: 'Advisories' })).toHaveTextContent(
      'ftp://files.acme.example',
    );
    await expect(screen.getByRole('table', { name: 'Solutions' })).toHaveTextContent(
      '/advisories/7',
    );
    await expect(screen.getByText('No references available')).toBeVisible();
  },
};

export const None: Story = {
  args: { references: [] },
  async play() {
    await expect(screen.getByText('No references available')).toBeVisible();
  },
};
