import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../../storyStates';
import { storyLeaving, storyUser } from '../storyAdministration';
import { UserDialog } from './UserDialog';

const meta = {
  title: 'Administration/UserDialog',
  component: UserDialog,
  args: {
    user: storyUser,
    admin: { role: 'ORGADM', userId: 'self' },
    onSave: fn(() => Promise.reject(new Error('There is no such user.'))),
    onClose: fn(),
    leaving: storyLeaving,
  },
} satisfies Meta<typeof UserDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Refused: Story = {
  async play({ args }) {
    await expect(await screen.findByRole('checkbox', { name: 'Contributor' })).toBeDisabled();
    await userEvent.click(await screen.findByRole('button', { name: 'Save' }));
    await expect(await screen.findByText('There is no such user.')).toBeVisible();
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const Oneself: Story = { args: { admin: { role: 'GLBADM', userId: storyUser.userId } } };

export const LongText: Story = longText(meta.args);
