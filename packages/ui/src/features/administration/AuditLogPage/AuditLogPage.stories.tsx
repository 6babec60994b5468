import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { auditKindsFor, readAuditFilters } from '@farwatch/domain';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { counted } from '../storyAdministration';
import { AuditLogPage } from './AuditLogPage';

const filters = readAuditFilters(() => null);

const meta = {
  title: 'Administration/AuditLogPage',
  component: AuditLogPage,
  args: {
    entries: counted({
      id: '1',
      at: '2099-01-04T09:30:12.000Z',
      action: 'userChanged',
      actor: 'ada@marram.example',
      organisationName: 'Marram Freight',
      subject: 'bo@marram.example',
      detail: 'Groups: Content → Content, Contributor',
    }),
    filters,
    onChange: fn(),
    kinds: auditKindsFor('GLBADM'),
    hasOrganisationColumn: true,
  },
} satisfies Meta<typeof AuditLogPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Entries: Story = {};

export const NoMatch: Story = {
  args: { entries: counted(), filters: { ...filters, action: 'signInFailed' } },
};

export const Loading: Story = { args: { entries: { status: 'loading' } } };

export const Failed: Story = { args: { entries: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'content');
export const Refused: Story = refused({ entries: refusal });

export const ClearingFilters: Story = {
  args: { filters: { ...filters, action: 'userChanged' } },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Clear filters' }));
    await expect(args.onChange).toHaveBeenCalledWith(filters);
  },
};
