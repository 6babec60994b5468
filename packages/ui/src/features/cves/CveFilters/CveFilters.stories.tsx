import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { AppliedFilters } from '../../lists/AppliedFilters/AppliedFilters';
import { useStoryList } from '../../lists/useStoryList';
import { CveFilters } from './CveFilters';

const meta = {
  title: 'CVEs/CveFilters',
  subcomponents: { CveFilters },
  render: function Listed() {
    const list = useStoryList('cves');
    return (
      <>
        <CveFilters list={list} />
        <AppliedFilters list={list} />
      </>
    );
  },
} satisfies Meta;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithRejected: Story = {
  async play() {
    await userEvent.click(screen.getByRole('switch', { name: 'Show rejected records' }));
    await expect(screen.getByText('Records: Rejected')).toBeVisible();
  },
};

export const ByDueDate: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'EPSS and KEV dates' }));
    await userEvent.click(await screen.findByRole('button', { name: 'KEV due date' }));
    await userEvent.type(await screen.findByRole('textbox', { name: 'To' }), '07/03/2099{Enter}');
    await expect(await screen.findByText('KEV due date: Until 2099-03-07')).toBeVisible();
  },
};
