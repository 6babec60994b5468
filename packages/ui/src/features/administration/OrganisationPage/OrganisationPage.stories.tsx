import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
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
