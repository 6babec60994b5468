import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { refusal, refused } from '../../../storyStates';
import { counted, storyState, storyUser } from '../storyAdministration';
import { UserTable } from './UserTable';

const meta = {
  title: 'Administration/UserTable',
  component: UserTable,
  args: {
    users: counted(storyUser),
    state: storyState.user,
    onChange: fn(),
    admin: { role: 'GLBADM', userId: 'self' },
    hasOrganisationColumn: true,
    onEdit: fn(),
    onAction: fn(),
  },
} satisfies Meta<typeof UserTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AsksBeforeDisabling: Story = {
  async play({ args }) {
    await userEvent.click(
      await screen.findByRole('button', { name: 'Actions for bo@marram.example' }),
    );
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Disable' }));
    await expect(args.onAction).not.toHaveBeenCalled();
    await userEvent.click(await screen.findByRole('button', { name: 'Disable' }));
    await expect(args.onAction).toHaveBeenCalledWith(storyUser, 'disable');
  },
};

export const OffersNothingForASuperior: Story = {
  args: {
    users: counted({ ...storyUser, role: 'ORGADM' as const }),
    admin: { role: 'ORGACCTMNGMT', userId: 'self' },
  },
  async play() {
    await expect(screen.getByText('Bo Specimen')).toBeVisible();
    await expect(screen.queryByRole('button', { name: /Actions for/ })).toBeNull();
  },
};

export const Loading: Story = { args: { users: { status: 'loading' } } };

export const Failed: Story = { args: { users: { status: 'error', retry: fn() } } };

export const Empty: Story = { args: { users: counted() } };

export const ManyWithLongNames: Story = {
  args: {
    users: counted(
      ...Array.from({ length: 10 }, (_, at) => ({
        ...storyUser,
        userId: String(at),
        email:
          at % 3
            ? `bo${at}@marram.example`
            : `${'security-operations.'.repeat(4)}${at}@marram.example`,
      })),
    ),
  },
};

export const Refused: Story = refused({ users: refusal });
