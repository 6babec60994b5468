import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { bareCve, cve } from '../storyCve';
import { CveMetrics } from './CveMetrics';

const meta = {
  title: 'CVEs/CveMetrics',
  component: CveMetrics,
  args: { cve },
} satisfies Meta<typeof CveMetrics>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SeveralSources: Story = {
  async play() {
    await expect(screen.getAllByText(/^Source:/).map(({ textContent }) => textContent)).toEqual([
      'Source: NVD (Primary)',
      'Source: psirt@acme.example (Secondary)',
      'Source: psirt@acme.example',
    ]);
  },
};

export const Collapsed: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Metrics', expanded: true }));
    await expect(screen.getByRole('button', { name: 'Metrics', expanded: false })).toBeVisible();
  },
};
export const Unscored: Story = { args: { cve: bareCve } };
