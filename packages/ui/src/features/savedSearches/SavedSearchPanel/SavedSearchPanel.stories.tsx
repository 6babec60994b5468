import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { initialListState } from '@farwatch/domain';
import { LONG_ENDING, refusal, refused, shows } from '../../../storyStates';
import { numberedNames, storySearches } from '../storySearches';
import { SavedSearchPanel } from './SavedSearchPanel';

const LONG = 'Everything that the night shift should read before handing over';
const searches = storySearches('myReports', 'Loaders', 'Grid operators', LONG);
const many = storySearches('reports', ...numberedNames(100));

const meta = {
  title: 'Saved searches/SavedSearchPanel',
  component: SavedSearchPanel,
  args: {
    state: initialListState('myReports'),
    searches: { status: 'ready', data: searches },
    counts: { 'all-my-reports': 1204, 'favourited-reports': 1, Loaders: 37, 'Grid operators': 0 },
    onNotifyChange: fn(),
    onDelete: fn(),
  },
  render: (args) => (
    <div style={{ inlineSize: 232, marginInline: 16 }}>
      <SavedSearchPanel {...args} />
    </div>
  ),
} satisfies Meta<typeof SavedSearchPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

const openOptions = (name: string) =>
  userEvent.click(screen.getByRole('button', { name: `Options for ${name}` }));

export const Counted: Story = {
  async play() {
    await expect(screen.getByRole('link', { current: true })).toHaveAccessibleName(
      'All Reports, 1,204 matches',
    );
    await expect(screen.getByRole('link', { name: 'Loaders, 37 matches' })).toHaveAttribute(
      'href',
      expect.stringContaining('savedSearchId=Loaders'),
    );
  },
};

export const BeforeTheCounts: Story = { args: { counts: undefined } };

export const CappedWithNoneSaved: Story = {
  args: {
    state: initialListState('sightings'),
    searches: { status: 'ready', data: storySearches('sightings') },
    counts: { 'all-sightings': 10_000 },
  },
  async play() {
    await expect(screen.getByRole('link')).toHaveTextContent('All Sightings 10,000+');
  },
};

export const ManyItems: Story = {
  args: {
    state: { ...initialListState('reports'), ...many[60], savedSearchId: 'Watch list 60' },
    searches: { status: 'ready', data: many },
  },
  async play() {
    await expect(screen.getByRole('link', { current: true })).toHaveTextContent('Watch list 60');
    await userEvent.click(screen.getByRole('button', { name: 'Show 93 more' }));
    await expect(screen.getAllByRole('listitem')).toHaveLength(101);
  },
};

export const Notifying: Story = {
  async play({ args }) {
    await openOptions('Loaders');
    await userEvent.click(await screen.findByRole('switch', { name: 'Notify on new matches' }));
    await expect(args.onNotifyChange).toHaveBeenCalledWith(searches[2], true);
  },
};

export const Deleting: Story = {
  async play({ args }) {
    await openOptions('Loaders');
    await userEvent.click(await screen.findByRole('button', { name: 'Delete' }));
    await expect(await screen.findByRole('alertdialog')).toHaveTextContent('“Loaders”');
    await expect(args.onDelete).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Delete' }));
    await expect(args.onDelete).toHaveBeenCalledWith(searches[2]);
    await waitFor(() => expect(screen.getByRole('heading')).toHaveFocus());
  },
};

export const AfterFallingBack: Story = { args: { missing: { href: '/documents?q=loader' } } };

export const Loading: Story = { args: { searches: { status: 'loading' } } };

export const Failed: Story = { args: { searches: { status: 'error', retry: fn() } } };

export const LongText: Story = {
  args: { searches: { status: 'ready', data: storySearches('myReports', LONG_ENDING) } },
  play: shows(LONG_ENDING),
};
export const Refused: Story = refused({ searches: refusal });
