import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { AppliedFilters } from '../../lists/AppliedFilters/AppliedFilters';
import { useStoryList } from '../../lists/useStoryList';
import { CveFinder, CveFinderColumn, type CveFinderColumnProps } from './CveFinder';

const VALUES: Record<CveFinderColumnProps['filterKey'], CveFinderColumnProps['values']> = {
  vendor: { status: 'ready', data: [{ value: 'acme', label: 'Acme', count: 12 }] },
  product: { status: 'loading' },
  report: { status: 'ready', data: [] },
};

const meta = {
  title: 'CVEs/CveFinder',
  subcomponents: { CveFinder, CveFinderColumn },
  render: function Listed() {
    const list = useStoryList('cves');
    return (
      <>
        <CveFinder
          list={list}
          renderColumn={(key) => (
            <CveFinderColumn
              list={list}
              filterKey={key}
              sought=""
              onSoughtChange={() => {}}
              values={VALUES[key]}
            />
          )}
        />
        <AppliedFilters list={list} />
      </>
    );
  },
} satisfies Meta;
export default meta;
type Story = StoryObj<typeof meta>;

export const OneCharacter: Story = {
  async play() {
    await userEvent.type(screen.getByRole('textbox'), 'a{Enter}');
    await expect(screen.getByText('The keyword must be at least 2 characters.')).toBeVisible();
  },
};

export const Panel: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Vendors, products and reports' }));
    await userEvent.click(screen.getByRole('checkbox', { name: /^Acme/ }));
    await expect(screen.getByText('Vendor: Acme')).toBeVisible();
  },
};
