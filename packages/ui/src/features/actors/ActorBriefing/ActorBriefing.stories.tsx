import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
import { longText, manyItems, ready, refusal, shows } from '../../../storyStates';
import { actor, cves, littleKnown, quiet, record, techniques } from '../storyDossier';
import { ActorBriefing } from './ActorBriefing';

const meta = {
  title: 'Actors/ActorBriefing',
  component: ActorBriefing,
  args: {
    actor,
    record: ready(record),
    techniques: ready(techniques),
    leadingCves: ready({ totalCount: 2, rows: cves }),
  },
} satisfies Meta<typeof ActorBriefing>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Whole: Story = {
  async play() {
    const headings = screen.getAllByRole('heading', { level: 2 }).map((one) => one.textContent);
    await expect(headings.slice(0, 4)).toEqual([
      'Who it is',
      'Why it matters',
      'Whom it targets',
      'Recent activity',
    ]);
    await expect(
      screen.getByText(/^5 reports named it in the last 12 months\. 1 report has no date/),
    ).toBeVisible();
    await expect(screen.queryByText(/Manifest Wiping/)).toBeNull();
  },
};

export const LittleKnown: Story = {
  args: { actor: littleKnown, record: ready(quiet), techniques: ready([]), leadingCves: undefined },
  async play() {
    await expect(screen.getByText('No report named it in the last 12 months.')).toBeVisible();
    await expect(screen.queryByText('Whom it targets')).toBeNull();
  },
};

export const PrintedWhileLoading: Story = {
  args: { record: { status: 'loading' } },
  async play() {
    await expect(screen.getByText(/Some parts had not loaded/)).toBeVisible();
    await expect(screen.queryByText(/in the last 12 months/)).toBeNull();
  },
};

export const Failed: Story = { args: { record: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(
  meta.args,
  'aliases',
  'tools',
  'targetedCountries',
  'techniques',
  'rows',
);
export const Refused: Story = {
  args: { record: refusal, techniques: refusal },
  play: shows(`and are left out. ${refusal.message}Who it is`),
};
