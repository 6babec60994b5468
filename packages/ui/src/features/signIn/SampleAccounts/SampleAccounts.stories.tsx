import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
import { SampleAccounts } from './SampleAccounts';

const meta = {
  title: 'Sign in/SampleAccounts',
  component: SampleAccounts,
  args: {
    accounts: [
      {
        email: 'ada@vendor.example',
        name: 'Ada Sample',
        role: 'GLBADM',
        organisationName: 'Farwatch',
      },
      {
        email: 'quinn@bank.example',
        name: 'Quinn Standin',
        role: 'CNTNT',
        organisationName: 'Example Bank',
      },
    ],
    onChoose: fn(),
  },
} satisfies Meta<typeof SampleAccounts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: /Consumer/ }));
    await expect(args.onChoose).toHaveBeenCalledWith(args.accounts[1]);
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'accounts');
export const Empty: Story = noItems(meta.args, 'accounts');
