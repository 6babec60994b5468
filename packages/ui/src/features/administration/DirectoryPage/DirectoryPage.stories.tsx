import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { OrganisationTable } from '../OrganisationTable/OrganisationTable';
import { counted, storyOrganisation, storyState } from '../storyAdministration';
import { DirectoryPage } from './DirectoryPage';

const meta = {
  title: 'Administration/DirectoryPage',
  component: DirectoryPage,
  args: {
    state: storyState,
    onChange: fn(),
    isListOnly: false,
    tables: {
      org: (
        <OrganisationTable
          organisations={counted(storyOrganisation)}
          state={storyState.org}
          onChange={fn()}
        />
      ),
      user: null,
    },
  },
} satisfies Meta<typeof DirectoryPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OpeningUsers: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Open the user table' }));
    await expect(args.onChange).toHaveBeenCalledWith({ ...storyState, by: 'user' });
  },
};

export const ListOnly: Story = { args: { isListOnly: true, onInvite: fn() } };
