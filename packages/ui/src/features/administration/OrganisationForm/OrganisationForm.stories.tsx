import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { NEW_ORGANISATION, type OrganisationField } from '@farwatch/domain';
import { longText, manyItems, noItems } from '../../../storyStates';
import { storyLeaving, storyOrganisation, storySubscriptions } from '../storyAdministration';
import { OrganisationForm } from './OrganisationForm';

const meta = {
  title: 'Administration/OrganisationForm',
  component: OrganisationForm,
  args: {
    editable: Object.keys(NEW_ORGANISATION) as OrganisationField[],
    subscriptions: storySubscriptions,
    checkDuplicate: async () => ({ name: false, codename: false }),
    onSave: fn(async () => {}),
    leaving: storyLeaving,
  },
} satisfies Meta<typeof OrganisationForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Incomplete: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Add organisation' }));
    await expect(screen.getByLabelText('Company name')).toHaveFocus();
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const SavesOnlyWhatChanged: Story = {
  args: { organisation: storyOrganisation },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('checkbox', { name: 'Sightings' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Save' }));
    await expect(args.onSave).toHaveBeenCalledWith({ sightings: true });
  },
};

export const ContactOnly: Story = {
  args: { organisation: storyOrganisation, editable: ['techContact'] },
};

export const LongText: Story = longText({ ...meta.args, organisation: storyOrganisation });
export const ManyItems: Story = manyItems(
  { ...meta.args, organisation: storyOrganisation },
  'subscriptions',
  'allowedDomains',
);
export const Empty: Story = noItems(
  { ...meta.args, organisation: storyOrganisation },
  'subscriptions',
  'allowedDomains',
);
