import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { bareCve, cve } from '../storyCve';
import { CveHistory } from './CveHistory';

const meta = {
  title: 'CVEs/CveHistory',
  component: CveHistory,
  args: { cve },
} satisfies Meta<typeof CveHistory>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rescored: Story = {
  async play() {
    await expect(
      screen.getByText('Score changed from 3.7 (CVSS 3.1) to 9.8 (CVSS 3.1)'),
    ).toBeVisible();
    await userEvent.click(screen.getByText('Description changed'));
    await expect(screen.getByText('A flaw in Gate.')).toBeVisible();
  },
};

export const Unchanged: Story = { args: { cve: bareCve } };
