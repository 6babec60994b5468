import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
import { storyLeaving, storyOrganisation } from '../storyAdministration';
import { InviteDialog } from './InviteDialog';

const meta = {
  title: 'Administration/InviteDialog',
  component: InviteDialog,
  args: {
    organisation: storyOrganisation,
    offeredGroups: ['Content', 'Account Management'],
    onInvite: async () => [
      { email: 'cy@marram.example', outcome: 'invited' as const },
      { email: 'di@maram.example', outcome: 'domainNotAllowed' as const },
    ],
    onClose: fn(),
    leaving: storyLeaving,
  },
} satisfies Meta<typeof InviteDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CorrectingTheRest: Story = {
  async play() {
    await userEvent.click(await screen.findByLabelText('E-mail addresses'));
    await userEvent.paste('cy@marram.example, di@maram.example');
    await userEvent.click(await screen.findByRole('button', { name: 'Invite 2 people' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Correct the rest' }));
    await expect(screen.getByLabelText('E-mail addresses')).toHaveValue('di@maram.example');
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'allowedDomains');
export const Empty: Story = noItems(meta.args, 'allowedDomains');
