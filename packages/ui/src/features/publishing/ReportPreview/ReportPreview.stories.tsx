import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
import { BANK, ready, storyForm } from '../storyPublication';
import { ReportPreview } from './ReportPreview';

const meta = {
  title: 'Publishing/ReportPreview',
  component: ReportPreview,
  args: {
    form: storyForm,
    iocCount: 2,
    organisations: [BANK],
    organisationId: BANK.id,
    onOrganisationChange: () => {},
    view: { status: 'loading' },
  },
} satisfies Meta<typeof ReportPreview>;
export default meta;
type Story = StoryObj<typeof meta>;

const view = {
  verdict: 'reads',
  subscriptions: ['Espionage'],
  actors: [{ tag: 'velvet-heron', name: 'Velvet Heron', mentions: ['Velvet Heron'] }],
  linksActors: true,
  linksCves: false,
  canViewIocs: false,
} as const;

export const AsTheAuthor: Story = { args: { organisationId: null } };
export const WithoutCvesOrTheFeed: Story = {
  args: { view: ready(view) },
  async play() {
    const links = [...screen.getByRole('article').querySelectorAll('a')];
    await expect(links.map((link) => link.textContent)).toEqual(['Velvet Heron']);
    await expect(screen.queryByRole('table')).toBeNull();
  },
};
export const NotSubscribed: Story = {
  args: { view: ready({ ...view, verdict: 'notSubscribed' }) },
};

export const Failed: Story = { args: { view: { status: 'error', retry: fn() } } };
