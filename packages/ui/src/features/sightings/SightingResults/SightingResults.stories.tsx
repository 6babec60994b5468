import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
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

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'sightings');
export const Empty: Story = noItems(meta.args, 'sightings');

export const Filtering: Story = {
  render: function Listed(args) {
    return <SightingResults {...args} list={useStoryList('sightings', { display: 'list' })} />;
  },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Norway' }));
    await expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Norway');
  },
};
