import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { storyActions, storyFeed, storySource } from '../storySources';
import { SourceDialog } from './SourceDialog';

const meta = {
  title: 'Sources/SourceDialog',
  component: SourceDialog,
  args: { subscriptions: ['Public', 'Infrastructure'], actions: storyActions, onClose: fn() },
} satisfies Meta<typeof SourceDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NewFeed: Story = {
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Add feed' }));
    await expect(await screen.findByText('Give the feed a name.')).toBeVisible();
  },
};

export const KeepsItsToken: Story = {
  args: { source: storyFeed, actions: { ...storyActions, change: fn(async () => null) } },
  async play({ args }) {
    const name = await screen.findByLabelText<HTMLInputElement>('Name');
    await userEvent.type(name, ' East');
    // A press would have the pending button announced, and that outlives the story.
    name.form?.requestSubmit();
    await expect(args.actions.change).toHaveBeenCalledWith(
      'harbour-isac',
      expect.objectContaining({ name: 'Harbour ISAC East', token: undefined }),
    );
  },
};

export const BuiltInSource: Story = { args: { source: storySource } };
