import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { SEARCH_SECTIONS } from '@farwatch/domain';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { actor, cve, ioc, report, sighting } from '../../lists/storyRows';
import { FederatedResults } from './FederatedResults';

const none = { totalCount: 0, rows: [] };
const found = {
  reports: { totalCount: 27, rows: [...'12345'].map((id) => ({ ...report, id })) },
  myReports: none,
  actors: { totalCount: 1, rows: [actor] },
  sightings: { totalCount: 1204, rows: [sighting] },
  iocs: { totalCount: 1, rows: [ioc] },
  cves: { totalCount: 1, rows: [cve] },
};

const meta = {
  title: 'Search/FederatedResults',
  component: FederatedResults,
  parameters: { isFullPage: true },
  args: {
    term: 'Heron',
    sections: SEARCH_SECTIONS,
    results: { status: 'ready', data: found },
    canViewEvents: true,
    canRequestClarification: true,
    contactHref: 'mailto:intel@vendor.example',
    onSearch: fn(),
  },
} satisfies Meta<typeof FederatedResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Found: Story = {
  async play() {
    await expect(screen.getByRole('button', { name: 'My Reports 0' })).toBeDisabled();
    const reports = within(screen.getByRole('region', { name: 'Reports' }));
    await expect(reports.getAllByRole('article')).toHaveLength(4);
    await expect(reports.getByRole('link', { name: 'View more results' })).toHaveAttribute(
      'href',
      '/documents?q=Heron',
    );
    await expect(screen.getByText(/no priority or confidence, it is derived/)).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'CVEs 1' }));
    await expect(screen.getByRole('heading', { name: 'CVEs' })).toHaveFocus();
  },
};

export const NotYetSearched: Story = {
  args: { term: '' },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'log4j' }));
    await expect(args.onSearch).toHaveBeenCalledWith({ scope: 'all', term: 'log4j' });
  },
};

export const NothingFound: Story = {
  args: {
    results: {
      status: 'ready',
      data: {
        reports: none,
        myReports: none,
        actors: none,
        sightings: none,
        iocs: none,
        cves: none,
      },
    },
  },
  async play() {
    await expect(screen.getByText('No results were found for your search')).toBeVisible();
  },
};

export const Loading: Story = { args: { results: { status: 'loading' } } };
export const Failed: Story = { args: { results: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'rows');
export const Refused: Story = refused({ results: refusal });
