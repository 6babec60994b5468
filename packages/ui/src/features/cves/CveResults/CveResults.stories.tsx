import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
import { cve } from '../../lists/storyRows';
import { useStoryList } from '../../lists/useStoryList';
import { CveResults } from './CveResults';

const meta = {
  title: 'CVEs/CveResults',
  component: CveResults,
  args: {
    cves: [
      cve,
      { ...cve, cveId: 'CVE-2099-10002', cvssScore: 5.3, cisaKev: false, kev: null, nicknames: [] },
    ],
  },
} satisfies Meta<typeof CveResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rows: Story = {};
export const AsTable: Story = {
  render: function Listed(args) {
    return <CveResults {...args} list={useStoryList('cves', { display: 'table' })} />;
  },
  async play() {
    await expect(screen.getAllByRole('row')[1]).toHaveTextContent(
      /2099-02-14 · Ransomware2099-03-0794.30%/,
    );
    await userEvent.click(screen.getByRole('button', { name: 'EPSS' }));
    await expect(screen.getByRole('columnheader', { name: 'EPSS' })).toHaveAttribute(
      'aria-sort',
      'descending',
    );
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'cves');
export const Empty: Story = noItems(meta.args, 'cves');
