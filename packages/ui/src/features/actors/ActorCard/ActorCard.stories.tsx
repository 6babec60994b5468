import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { actor } from '../../lists/storyRows';
import { ActorCard } from './ActorCard';

const meta = {
  title: 'Actors/ActorCard',
  component: ActorCard,
  args: { actor },
} satisfies Meta<typeof ActorCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FoundByAlias: Story = {
  async play() {
    await expect(screen.getByText('Egret').tagName).toBe('MARK');
    await expect(screen.getByText('derived')).toBeVisible();
  },
};

export const LittleKnown: Story = {
  args: {
    actor: {
      ...actor,
      aliases: [],
      origin: null,
      actorType: null,
      firstSeen: null,
      highlights: [],
    },
  },
  async play() {
    await expect(screen.queryByText('Origin')).toBeNull();
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'aliases');
