import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { longText, manyItems, noItems, refusal, refused } from '../../../storyStates';
import { indicators, readerRatings, referenced, related, report } from '../storyReport';
import { ReportPage } from './ReportPage';

const meta = {
  title: 'Reports/ReportPage',
  component: ReportPage,
  parameters: { isFullPage: true },
  args: {
    report,
    iocs: { status: 'ready', data: indicators },
    linked: { status: 'ready', data: { related: [related], referenced: [referenced] } },
    linksActors: true,
    linksCves: true,
    onRate: () => Promise.resolve(),
    onFeedback: () => Promise.resolve(),
    onDelete: fn(),
  },
} satisfies Meta<typeof ReportPage>;
export default meta;
type Story = StoryObj<typeof meta>;

const linksInText = (): unknown[] =>
  Array.from(screen.getByText(/broke in/).querySelectorAll('a'), (link) =>
    link.getAttribute('href'),
  );

export const ForAReader: Story = {
  async play() {
    await expect(linksInText()).toEqual(['/actor/paper-heron', '/cve/CVE-2099-10001']);
    await expect(screen.queryByRole('button', { name: 'Delete' })).toBeNull();
  },
};

export const WithReportsOnly: Story = {
  args: { linksActors: false, linksCves: false },
  async play() {
    await expect(linksInText()).toEqual([]);
  },
};

export const InMyReports: Story = {
  args: {
    report: { ...report, isOrganisationReport: true, tlp: 'RED' },
    favourite: { isFavourite: true, onChange: fn() },
  },
  async play() {
    await expect(linksInText()).toContain('/my-reports/actor/paper-heron');
  },
};

export const ForAnAdmin: Story = {
  args: { report: { ...report, canDelete: true, readerRatings } },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Delete' }));
    const dialog = within(await screen.findByRole('alertdialog'));
    await expect(args.onDelete).not.toHaveBeenCalled();
    await userEvent.click(dialog.getByRole('button', { name: 'Delete' }));
    await expect(args.onDelete).toHaveBeenCalledOnce();
  },
};

export const PartsLoading: Story = {
  args: { iocs: { status: 'loading' }, linked: { status: 'loading' } },
};

export const PartsFailed: Story = {
  args: { iocs: { status: 'error', retry: fn() }, linked: { status: 'error', retry: fn() } },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'tags', 'cveIds', 'iocs');
export const Empty: Story = noItems(meta.args, 'tags', 'cveIds', 'techniques', 'iocs');
export const Refused: Story = refused({ iocs: refusal });
