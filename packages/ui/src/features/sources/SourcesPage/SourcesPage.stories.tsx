import type { LiveSource } from '@farwatch/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems, refusal, refused } from '../../../storyStates';
import { storyActions, storyFeed, storySource } from '../storySources';
import { SourcesPage } from './SourcesPage';

const galaxy: LiveSource = {
  ...storySource,
  id: 'galaxy',
  kind: 'galaxy',
  name: 'MISP galaxies',
  address: 'https://galaxy.example/clusters/',
  tokenHeader: null,
  isEnabled: false,
  lastRun: null,
  nextRunAt: null,
};

const ready = (...sources: LiveSource[]) =>
  ({ status: 'ready', data: { sources, subscriptions: ['Public'] }, isRefreshing: false }) as const;

const meta = {
  title: 'Sources/SourcesPage',
  component: SourcesPage,
  args: { overview: ready(storySource, galaxy, storyFeed), actions: storyActions },
} satisfies Meta<typeof SourcesPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithAFeed: Story = {};
export const WithoutFeeds: Story = { args: { overview: ready(storySource, galaxy) } };
export const Loading: Story = { args: { overview: { status: 'loading' } } };

export const Failed: Story = { args: { overview: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'sources');
export const Empty: Story = noItems(meta.args, 'sources');
export const Refused: Story = refused({ overview: refusal });

export const AddingAFeed: Story = {
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Add feed' }));
    await expect(await screen.findByRole('dialog', { name: 'Add a MISP feed' })).toBeVisible();
  },
};
