import type { Meta, StoryObj } from '@storybook/react-vite';
import { STORY_ACTOR, STORY_WIDGETS } from '../storyDashboard';
import { ActorOfTheMonth } from './ActorOfTheMonth';

const meta = {
  title: 'Dashboard/ActorOfTheMonth',
  component: ActorOfTheMonth,
  args: { actor: STORY_ACTOR, figures: STORY_WIDGETS.actorOfTheMonth.figures, rows: 5 },
} satisfies Meta<typeof ActorOfTheMonth>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Derived: Story = {};
