import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, ready, refusal, refused } from '../../../storyStates';
import { ioc } from '../../lists/storyRows';
import { actor, cves, littleKnown, quiet, record, techniques } from '../storyDossier';
import { DossierPage, type DossierPageProps } from './DossierPage';

type Part = DossierPageProps['iocs']['value'];

const paging = { page: 1, onPageChange: fn() };
const iocs = (value: Part): DossierPageProps['iocs'] => ({
  ...paging,
  value,
  downloadUrl: '#csv',
  canViewEvents: true,
  contactHref: '#contact',
});
const loading = { status: 'loading' } as const;
const failed = { status: 'error', retry: fn() } as const;

const meta = {
  title: 'Actors/DossierPage',
  component: DossierPage,
  args: {
    actor,
    record: ready(record),
    techniques: ready(techniques),
    cves: { ...paging, value: ready({ totalCount: 12, rows: cves }) },
    iocs: iocs(ready({ totalCount: 40, rows: [ioc] })),
    layerUrl: () => '#layer',
    onPrint: fn(),
  },
} satisfies Meta<typeof DossierPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Whole: Story = {
  async play({ args }) {
    await expect(screen.getByRole('link', { name: 'Lead Crane' })).toHaveAttribute(
      'href',
      '/actor/lead-crane',
    );
    await expect(screen.getByText('22.5')).toBeVisible();
    await expect(screen.getAllByText('edited')).toHaveLength(1);
    await expect(screen.queryByRole('button', { name: 'Edit dossier' })).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: 'Print briefing' }));
    await expect(args.onPrint).toHaveBeenCalledOnce();
  },
};

export const ForAnAdminInMyReports: Story = {
  args: { onEdit: fn(), isInMyReports: true },
  async play({ args }) {
    await expect(screen.getByRole('link', { name: 'Lead Crane' })).toHaveAttribute(
      'href',
      '/my-reports/actor/lead-crane',
    );
    await userEvent.click(screen.getByRole('button', { name: 'Edit dossier' }));
    await expect(args.onEdit).toHaveBeenCalledOnce();
  },
};

export const LittleKnown: Story = {
  args: {
    actor: littleKnown,
    record: ready(quiet),
    techniques: ready([]),
    cves: undefined,
    iocs: iocs(ready({ totalCount: 0, rows: [] })),
  },
  async play() {
    const headings = screen.getAllByRole('heading', { level: 2 }).map((one) => one.textContent);
    await expect(headings).toEqual([
      'Overview',
      'Activity',
      'How the priority is derived',
      'Sources',
    ]);
    await expect(screen.queryByText(/Origin|MITRE/)).toBeNull();
  },
};

export const PartsLoading: Story = {
  args: { record: loading, techniques: loading, cves: undefined, iocs: iocs(loading) },
  async play() {
    await expect(screen.getByRole('button', { name: 'Print briefing' })).toBeDisabled();
  },
};

export const PartsFailed: Story = {
  args: { record: failed, techniques: failed, iocs: iocs(failed) },
  async play() {
    await expect(screen.getAllByRole('button', { name: 'Retry' })).toHaveLength(3);
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(
  meta.args,
  'aliases',
  'tools',
  'targetedCountries',
  'relationships',
);
export const Refused: Story = refused({ record: refusal });
