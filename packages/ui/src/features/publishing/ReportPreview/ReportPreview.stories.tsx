import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems, ready } from '../../../storyStates';
import { BANK, storyForm } from '../storyPublication';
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
export const OutsideTheSubscription: Story = {
  args: { view: ready({ ...view, verdict: 'notSubscribed' }) },
};

export const Failed: Story = { args: { view: { status: 'error', retry: fn() } } };

export const LongText: Story = longText({ ...meta.args, organisationId: null });
export const ManyItems: Story = manyItems(
  { ...meta.args, organisationId: null },

  'actors',
  'iocs',
);
export const Empty: Story = noItems(
  { ...meta.args, organisationId: null },

  'actors',
  'iocs',
  'cveIds',
);

export const Loading: Story = {};

export const ChoosingAReader: Story = {
  args: { organisationId: null, onOrganisationChange: fn() },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: /Preview as/ }));
    await userEvent.click(await screen.findByRole('option', { name: BANK.name }));
    await expect(args.onOrganisationChange).toHaveBeenCalledWith(BANK.id);
  },
};
