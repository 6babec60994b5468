import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { initialListState } from '@farwatch/domain';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { ReportResults } from '../../reports/ReportResults/ReportResults';
import { facets, report } from '../storyRows';
import { useStoryList } from '../useStoryList';
import { ResultsLayout } from './ResultsLayout';

const reports = [...'123'].map((id) => ({ ...report, id }));
const nothing = { status: 'ready', data: { totalCount: 0, rows: [], facets: [] } } as const;

const meta = {
  title: 'Lists/ResultsLayout',
  component: ResultsLayout,
  parameters: { isFullPage: true },
  args: {
    list: { state: initialListState('reports'), onChange: fn() },
    exportUrl: '/api/export/reports.csv',
    results: { status: 'ready', data: { totalCount: 42, rows: reports, facets } },
    children: () => null,
  },
  render: function Listed(args) {
    const list = useStoryList('reports', args.list.state);
    return (
      <ResultsLayout {...args} list={list}>
        {() => <ReportResults reports={reports} list={list} />}
      </ResultsLayout>
    );
  },
} satisfies Meta<typeof ResultsLayout>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Found: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
    await expect(screen.getByText('11–20 of 42')).toBeVisible();
    await userEvent.click(screen.getByRole('radio', { name: 'Table' }));
    await expect(screen.getByRole('columnheader', { name: 'Date Added' })).toBeVisible();
  },
};

export const WithSlots: Story = {
  args: { sidebarTop: 'Top of the sidebar', toolbarActions: 'Toolbar', overview: 'Overview' },
};

export const NoMatch: Story = {
  args: {
    results: nothing,
    list: { state: { ...initialListState('reports'), dates: 'LAST_7_DAYS' }, onChange: fn() },
  },
  async play() {
    await expect(screen.getByText('No results were found for your search')).toBeVisible();
  },
};

export const NothingYet: Story = {
  args: { results: nothing },
  async play() {
    await expect(screen.getByText('No documents available')).toBeVisible();
  },
};

export const Loading: Story = { args: { results: { status: 'loading' } } };
export const Failed: Story = { args: { results: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'values');
export const Refused: Story = refused({ results: refusal });
