import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
import { SEARCH_SCOPES } from '@farwatch/domain';
import { SearchHelp } from './SearchHelp';

const meta = {
  title: 'Search/SearchHelp',
  component: SearchHelp,
  args: { scope: 'all', scopes: SEARCH_SCOPES, onExample: fn() },
} satisfies Meta<typeof SearchHelp>;
export default meta;
type Story = StoryObj<typeof meta>;

export const All: Story = {
  async play({ canvasElement }) {
    const undescribed = [...canvasElement.querySelectorAll('dt')].filter(
      (term) => !term.nextElementSibling?.textContent,
    );
    await expect(screen.getByText('cvss_score')).toBeInTheDocument();
    await expect(undescribed.map((term) => term.textContent)).toEqual([]);
  },
};

export const Sightings: Story = { args: { scope: 'sightings' } };
export const Iocs: Story = { args: { scope: 'iocs' } };
export const AiSearch: Story = { args: { scope: 'aiSearch' } };
