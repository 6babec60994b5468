import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems, ready, refusal, refused } from '../../../storyStates';
import { storySubscriptions } from '../storyAdministration';
import { SubscriptionsPage } from './SubscriptionsPage';

const meta = {
  title: 'Administration/SubscriptionsPage',
  component: SubscriptionsPage,
  args: {
    subscriptions: ready(storySubscriptions),
    onSave: fn(async () => {}),
    onRemove: fn(async () => {}),
  },
} satisfies Meta<typeof SubscriptionsPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Listed: Story = {};

export const Renaming: Story = {
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Rename Maritime' }));
    await userEvent.type(await screen.findByRole('textbox'), ' trade{Enter}');
    await expect(args.onSave).toHaveBeenCalledWith('Maritime trade', 's2');
  },
};

export const Loading: Story = { args: { subscriptions: { status: 'loading' } } };

export const Failed: Story = { args: { subscriptions: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'subscriptions');
export const Empty: Story = noItems(meta.args, 'subscriptions');
export const Refused: Story = refused({ subscriptions: refusal });
