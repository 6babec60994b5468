import type { Meta, StoryObj } from '@storybook/react-vite';
import { sighting } from '../../lists/storyRows';
import { useStoryList } from '../../lists/useStoryList';
import { SightingResults } from './SightingResults';

const meta = {
  title: 'Sightings/SightingResults',
  component: SightingResults,
  args: { sightings: [sighting], canRequestClarification: true },
} satisfies Meta<typeof SightingResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rows: Story = {
  render: function Listed(args) {
    return <SightingResults {...args} list={useStoryList('sightings', { display: 'list' })} />;
  },
};
