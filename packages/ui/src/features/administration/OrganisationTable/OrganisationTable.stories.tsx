import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { refusal, refused } from '../../../storyStates';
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

export const Loading: Story = { args: { organisations: { status: 'loading' } } };

export const Failed: Story = { args: { organisations: { status: 'error', retry: fn() } } };

export const Empty: Story = { args: { organisations: counted() } };

export const ManyWithLongNames: Story = {
  args: {
    organisations: counted(
      ...Array.from({ length: 10 }, (_, at) => ({
        ...storyOrganisation,
        organisationId: String(at),
        organisationName:
          at % 3
            ? `Marram Freight ${at}`
            : 'The Amalgamated Lighthouse, Harbour and Coastal Freight Operators of the Outer Marram Islands',
      })),
    ),
  },
};

export const Refused: Story = refused({ organisations: refusal });
