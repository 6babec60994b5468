import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { LONG_WORD, longText, manyItems, noItems } from '../../../storyStates';
import { sighting } from '../../lists/storyRows';
import { useStoryList } from '../../lists/useStoryList';
import { SightingsTable } from './SightingsTable';

const meta = {
  title: 'Sightings/SightingsTable',
  component: SightingsTable,
  args: { sightings: [sighting], canRequestClarification: true },
} satisfies Meta<typeof SightingsTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filtering: Story = {
  render: function Listed(args) {
    return <SightingsTable {...args} list={useStoryList('sightings')} />;
  },
  async play() {
    await expect(screen.getAllByRole('columnheader')).toHaveLength(12);
    await userEvent.click(screen.getByRole('button', { name: 'Norway' }));
    await expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Norway');
    await expect(screen.getByRole('link', { name: /clarification/ })).toHaveAttribute(
      'href',
      '/sighting-clarification?sighting=S-004217',
    );
  },
};

export const WithoutEnvelope: Story = {
  args: { canRequestClarification: false },
  async play() {
    await expect(screen.queryByRole('link', { name: /clarification/ })).toBeNull();
  },
};

export const LongText: Story = {
  ...longText(meta.args),
  async play() {
    const sector = screen.getAllByRole('cell')[2];
    await expect(sector).toHaveTextContent(LONG_WORD);
    await expect(sector?.scrollWidth).toBeLessThan(200);
  },
};
export const ManyItems: Story = manyItems(meta.args, 'sightings');
export const Empty: Story = noItems(meta.args, 'sightings');
