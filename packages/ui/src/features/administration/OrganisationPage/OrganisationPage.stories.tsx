import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
import { storyOrganisation, storyState } from '../storyAdministration';
import { OrganisationPage } from './OrganisationPage';

const meta = {
  title: 'Administration/OrganisationPage',
  component: OrganisationPage,
  args: {
    organisation: storyOrganisation,
    state: storyState,
    onChange: fn(),
    onInvite: fn(),
    onSuspendedChange: fn(),
    children: null,
  },
} satisfies Meta<typeof OrganisationPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnTrial: Story = {};

export const Suspended: Story = {
  args: { organisation: { ...storyOrganisation, status: 'suspended' } },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'allowedDomains', 'subscriptions');
export const Empty: Story = noItems(meta.args, 'allowedDomains', 'subscriptions');

export const AsksBeforeSuspending: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Suspend' }));
    const dialog = within(await screen.findByRole('alertdialog'));
    await expect(args.onSuspendedChange).not.toHaveBeenCalled();
    await userEvent.click(dialog.getByRole('button', { name: 'Suspend' }));
    await expect(args.onSuspendedChange).toHaveBeenCalledWith(true);
  },
};
