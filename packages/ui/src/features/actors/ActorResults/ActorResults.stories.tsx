import type { Meta, StoryObj } from '@storybook/react-vite';
import { longText, manyItems, noItems } from '../../../storyStates';
import { actor } from '../../lists/storyRows';
import { useStoryList } from '../../lists/useStoryList';
import { ActorResults } from './ActorResults';

const meta = {
  title: 'Actors/ActorResults',
  component: ActorResults,
  args: {
    actors: [
      actor,
      {
        ...actor,
        id: 'a2',
        tag: 'tin-otter',
        primaryName: 'Tin Otter',
        priority: 'Low',
        isPriorityDerived: false,
      },
    ],
  },
} satisfies Meta<typeof ActorResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Cards: Story = {};
export const AsTable: Story = {
  render: function Listed(args) {
    return <ActorResults {...args} list={useStoryList('actors', { display: 'table' })} />;
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'actors');
export const Empty: Story = noItems(meta.args, 'actors');
