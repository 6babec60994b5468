import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { LONG_WORD, shows } from '../../../storyStates';
import { FeedsPage } from './FeedsPage';

const meta = {
  title: 'Feeds/FeedsPage',
  component: FeedsPage,
  args: { origin: 'https://portal.example', mispUrl: null, tokens: null },
} satisfies Meta<typeof FeedsPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MispFeed: Story = {};

export const WithTheVendorsMisp: Story = {
  args: { mispUrl: 'https://misp.example' },
  async play() {
    const link = screen.getByRole('link', { name: 'Open MISP' });
    await expect(link).toHaveAttribute('href', 'https://misp.example');
    await expect(link).toHaveAttribute('target', '_blank');
  },
};

export const Taxii: Story = {
  async play() {
    await userEvent.click(screen.getByRole('radio', { name: 'TAXII 2.1' }));
    await expect(screen.getByText('https://portal.example/taxii2/')).toBeVisible();
  },
};

export const BlockLists: Story = {
  async play() {
    await userEvent.click(screen.getByRole('radio', { name: 'Block lists' }));
    await expect(screen.getByText('https://portal.example/api/feeds/lists/ipv4.txt')).toBeVisible();
  },
};

export const LongText: Story = {
  args: { origin: `https://${LONG_WORD}.example` },
  play: shows(LONG_WORD),
};
