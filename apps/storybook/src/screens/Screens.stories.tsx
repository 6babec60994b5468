import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from '@storybook/test';
import { Portal } from './Portal';
import { NETWORKS, startReplay, type Replay } from './replay';
import { SCREENS, type ScreenName } from './screens';

interface ScreenArgs extends Pick<Replay, 'network' | 'onUnrecorded'> {
  page: ScreenName;
}

const meta: Meta<ScreenArgs> = {
  title: 'Screens',
  tags: ['screen', '!autodocs'],
  parameters: { hasOwnProvider: true },
  args: { network: 'healthy', onUnrecorded: fn() },
  argTypes: {
    page: { control: 'select', options: Object.keys(SCREENS) },
    network: { control: 'inline-radio', options: Object.keys(NETWORKS) },
    onUnrecorded: { table: { disable: true } },
  },
  loaders: async ({ args, globals: { role, theme, locale } }) => {
    // Tabs, drafts and recent searches would carry over from the story before.
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage))
        if (key.startsWith('farwatch')) storage.removeItem(key);
    return { addresses: await startReplay({ ...args, role, theme, locale }) };
  },
  render: ({ page, network }, { globals: { role, theme, locale }, loaded }) => (
    <Portal key={[page, network, role, theme, locale].join()} address={loaded.addresses[page]} />
  ),
  async play({ args }) {
    await loadedPage();
    await expect(args.onUnrecorded).not.toHaveBeenCalled();
  },
};
export default meta;
type Story = StoryObj<ScreenArgs>;

async function loadedPage(): Promise<HTMLElement> {
  await waitFor(async () => {
    await expect(document.querySelector('main h1')).not.toBeNull();
    await expect(document.querySelector('[role=progressbar]')).toBeNull();
  });
  return screen.getByRole('main');
}

const staysLoading: Story['play'] = () =>
  waitFor(() => expect(document.querySelector('main [role=progressbar]')).not.toBeNull());

const offersRetry: Story['play'] = async () => {
  await expect(await screen.findAllByRole('button', { name: 'Retry' })).not.toHaveLength(0);
};

// A story tagged `every-view` is also compared in Hebrew and at a phone's width.
export const Dashboard: Story = { tags: ['every-view'], args: { page: 'dashboard' } };
export const DashboardFailing: Story = {
  args: { page: 'dashboard', network: 'failing' },
  play: offersRetry,
};

export const Search: Story = { tags: ['every-view'], args: { page: 'search' } };
export const SearchWithoutMatch: Story = { args: { page: 'searchWithoutMatch' } };
export const SearchByTyping: Story = {
  args: { page: 'searchStart' },
  async play() {
    const page = within(await loadedPage());
    await userEvent.click(within(screen.getByRole('search')).getByRole('combobox'));
    await userEvent.paste('godwit');
    await userEvent.keyboard('{Enter}');
    await expect(await page.findAllByRole('link', { name: /Tallow Godwit/i })).not.toHaveLength(0);
  },
};
export const SearchFailing: Story = {
  args: { page: 'search', network: 'failing' },
  play: offersRetry,
};

export const ReportList: Story = { tags: ['every-view'], args: { page: 'reports' } };
export const ReportListNextPage: Story = {
  args: { page: 'reports' },
  async play({ args }) {
    const page = within(await loadedPage());
    const titles = () => page.getAllByRole('article').map(({ textContent }) => textContent);
    const [first] = await waitFor(titles);
    await userEvent.click(page.getByRole('button', { name: 'Next page' }));
    await waitFor(() => expect(titles()).not.toContain(first));
    await expect(args.onUnrecorded).not.toHaveBeenCalled();
  },
};
export const ReportListSlow: Story = { args: { page: 'reports', network: 'slow' } };
export const ReportListLoading: Story = {
  args: { page: 'reports', network: 'stalled' },
  play: staysLoading,
};
export const ReportPage: Story = { tags: ['every-view'], args: { page: 'report' } };
export const ReportPageUnreachable: Story = {
  args: { page: 'report', network: 'unreachable' },
  play: offersRetry,
};

export const ActorList: Story = { tags: ['every-view'], args: { page: 'actors' } };
export const ActorPage: Story = { tags: ['every-view'], args: { page: 'actor' } };
export const Sightings: Story = { tags: ['every-view'], args: { page: 'sightings' } };

export const CveList: Story = { tags: ['every-view'], args: { page: 'cves' } };
export const CveListFailing: Story = {
  args: { page: 'cves', network: 'failing' },
  play: offersRetry,
};
export const CvePage: Story = { tags: ['every-view'], args: { page: 'cve' } };

export const IocSearch: Story = { tags: ['every-view'], args: { page: 'iocSearch' } };
export const ServiceRequests: Story = { tags: ['every-view'], args: { page: 'serviceRequests' } };
export const ServiceRequest: Story = { tags: ['every-view'], args: { page: 'serviceRequest' } };

export const Administration: Story = { tags: ['every-view'], args: { page: 'administration' } };
export const AdministrationForACustomer: Story = {
  args: { page: 'administration' },
  globals: { role: 'ORGADM' },
};
/** Someone who may not administer is sent to the dashboard. */
export const AdministrationRefused: Story = {
  args: { page: 'administration' },
  globals: { role: 'CNTNT' },
};
