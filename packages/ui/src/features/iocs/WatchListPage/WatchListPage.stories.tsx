import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
import { watched } from '../storyLookUp';
import { WatchListPage } from './WatchListPage';

const meta = {
  title: 'IOCs/WatchListPage',
  component: WatchListPage,
  parameters: { isFullPage: true },
  args: {
    iocs: { status: 'ready', data: watched },
    onAdd: fn(async () => ({ added: 1, alreadyWatched: 0, invalid: ['192.0.2.010'] })),
    onNoteChange: fn(async () => {}),
    onRemove: fn(async () => {}),
  },
} satisfies Meta<typeof WatchListPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Listed: Story = {};
export const Empty: Story = { args: { iocs: { status: 'ready', data: [] } } };

export const AddingAnInvalidOne: Story = {
  async play() {
    const box = screen.getByRole('textbox', { name: 'Indicators to watch' });
    await userEvent.type(box, 'a.example 192.0.2.010');
    await userEvent.click(screen.getByRole('button', { name: 'Watch' }));
    await expect(await screen.findByText(/1 is invalid and was left out/)).toBeVisible();
    await expect(box).toHaveValue('192.0.2.010');
  },
};

export const Loading: Story = { args: { iocs: { status: 'loading' } } };

export const Failed: Story = { args: { iocs: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'iocs');
export const Refused: Story = refused({ iocs: refusal });
