import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { storyWindow } from '../storyWindow';
import { storyLeaving } from '../../administration/storyAdministration';
import { ServicePage } from './ServicePage';

const meta = {
  title: 'Maintenance/ServicePage',
  component: ServicePage,
  args: {
    windows: [storyWindow],
    information: 'The desk is **closed** on 1 January.',
    onSaveWindow: fn(async () => {}),
    onRemoveWindow: fn(),
    onSaveInformation: fn(async () => {}),
    leaving: storyLeaving,
  },
} satisfies Meta<typeof ServicePage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { windows: [], information: '' } };

export const SavingANewEnd: Story = {
  args: { onSaveWindow: fn(() => new Promise(() => {})) },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Edit' }));
    const end = await screen.findByLabelText('End time (UTC)');
    await userEvent.clear(end);
    await userEvent.type(end, '3.30');
    await userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Save' }));
    await expect(args.onSaveWindow).toHaveBeenCalledWith(
      expect.objectContaining({ toDate: '2099-01-05T03:30Z' }),
      '1',
    );
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'windows');
