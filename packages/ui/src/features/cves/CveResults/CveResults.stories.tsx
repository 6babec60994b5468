import type { Meta, StoryObj } from '@storybook/react-vite';
import { cve } from '../../lists/storyRows';
import { useStoryList } from '../../lists/useStoryList';
import { CveResults } from './CveResults';

const meta = {
  title: 'CVEs/CveResults',
  component: CveResults,
  args: {
    cves: [cve, { ...cve, cveId: 'CVE-2099-10002', cvssScore: 5.3, cisaKev: false, nicknames: [] }],
  },
} satisfies Meta<typeof CveResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rows: Story = {};
export const AsTable: Story = {
  render: function Listed(args) {
    return <CveResults {...args} list={useStoryList('cves', { display: 'table' })} />;
  },
};
