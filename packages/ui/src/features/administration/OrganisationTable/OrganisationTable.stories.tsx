import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { counted, storyOrganisation, storyState } from '../storyAdministration';
import { OrganisationTable } from './OrganisationTable';

const meta = {
  title: 'Administration/OrganisationTable',
  component: OrganisationTable,
  args: { organisations: counted(storyOrganisation), state: storyState.org, onChange: fn() },
} satisfies Meta<typeof OrganisationTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Sorting: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Organisation' }));
    await expect(args.onChange).toHaveBeenCalledWith({ ...storyState.org, asc: false });
  },
};
