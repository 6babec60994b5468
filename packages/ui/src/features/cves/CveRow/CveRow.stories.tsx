import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { useStoryList } from '../../lists/useStoryList';
import { longText, manyItems } from '../../../storyStates';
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

export const Unlikely: Story = {
  args: { cve: { ...cve, epssScore: 0.00042 } },
  async play() {
    await expect(screen.getByText('EPSS 0.04%')).toBeVisible();
  },
};

export const RejectedAndLittleKnown: Story = {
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

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'products');

export const Filtering: Story = {
  render: function Listed(args) {
    return <CveRow {...args} list={useStoryList('cves')} />;
  },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Acme' }));
    await expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Acme');
  },
};
