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
    await expect(screen.getAllByRole('row').at(-1)).toHaveTextContent('ftp://files.acme.example');
  },
};

export const None: Story = {
  args: { references: [] },
  async play() {
    await expect(screen.getByText('No references available')).toBeVisible();
  },
};
