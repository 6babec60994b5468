import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { storyActions, storyFeed, storyRun, storySource } from '../storySources';
import { SourceRow } from './SourceRow';

const meta = {
  title: 'Sources/SourceRow',
  component: SourceRow,
  args: { source: storySource, actions: storyActions, onEdit: fn() },
} satisfies Meta<typeof SourceRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Succeeded: Story = {
  async play() {
    await expect(screen.getByText('1,204 added · 87 updated · 12 unchanged')).toBeVisible();
  },
};

export const Running: Story = {
  args: { source: { ...storySource, nextRunAt: null, lastRun: { ...storyRun, endedAt: null } } },
  async play() {
    await expect(screen.getByRole('button', { name: 'Upload a file to NVD' })).toBeDisabled();
  },
};

export const Failed: Story = {
  args: {
    source: { ...storySource, lastRun: { ...storyRun, error: 'nvd.example answered HTTP 503.' } },
  },
};

export const SomeRejected: Story = {
  args: {
    source: {
      ...storyFeed,
      lastRun: { ...storyRun, rejected: 3, rejections: ['a.json, line 4: not valid JSON'] },
    },
  },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: '3 rejected records' }));
    await expect(await screen.findByText('2 more are not listed.')).toBeVisible();
  },
};

export const Refused: Story = {
  args: { actions: { ...storyActions, change: async () => 'The server did not answer.' } },
  async play() {
    await userEvent.click(screen.getByRole('switch'));
    await expect(await screen.findByRole('alert')).toHaveTextContent('The server did not answer.');
  },
};
