import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { stretched } from '../../../storyStates';
import { PublicationMenu } from './PublicationMenu';

const meta = {
  title: 'Publishing/PublicationMenu',
  component: PublicationMenu,
  args: { title: 'Gateway intrusions', state: 'published', onAction: fn() },
} satisfies Meta<typeof PublicationMenu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AsksFirst: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button'));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Withdraw' }));
    await expect(args.onAction).not.toHaveBeenCalled();
    await userEvent.click(await screen.findByRole('button', { name: 'Withdraw' }));
    await expect(args.onAction).toHaveBeenCalledWith('withdraw');
  },
};

export const LongText: Story = {
  args: stretched(meta.args),
  async play({ args }) {
    await userEvent.click(screen.getByRole('button'));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Withdraw' }));
    await expect(await screen.findByRole('alertdialog')).toHaveTextContent(args.title);
  },
};
