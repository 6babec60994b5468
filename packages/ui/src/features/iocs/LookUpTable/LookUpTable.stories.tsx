import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { everyStatus } from '../storyLookUp';
import { LookUpTable } from './LookUpTable';

const meta = {
  title: 'IOCs/LookUpTable',
  component: LookUpTable,
  args: {
    iocs: everyStatus,
    canViewEvents: true,
    canRequestClarification: true,
    contactHref: 'mailto:intel@vendor.example',
  },
} satisfies Meta<typeof LookUpTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryStatus: Story = {
  async play() {
    await expect(screen.getByText('Inside the range 203[.]0[.]113[.]0/24')).toBeVisible();
    await expect(screen.getByRole('link', { name: /clarification of 203/ })).toHaveAttribute(
      'href',
      '/ioc-clarification?ioc=203.0.113.42&type=ipv4&report=r1',
    );
  },
};
