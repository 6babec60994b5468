import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { initialListState } from '@farwatch/domain';
import { longText, manyItems, noItems, refusal, refused } from '../../../storyStates';
import { countries, sectors } from '../../lists/storyRows';
import { SightingsOverview } from './SightingsOverview';

const meta = {
  title: 'Sightings/SightingsOverview',
  component: SightingsOverview,
  args: {
    list: {
      state: { ...initialListState('sightings'), term: 'org_country:Japan' },
      onChange: fn(),
    },
    spread: { status: 'ready', data: { countries, sectors } },
  },
} satisfies Meta<typeof SightingsOverview>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AddingACountry: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('checkbox', { name: 'Singapore 240' }));
    await expect(args.list.onChange).toHaveBeenCalledWith(
      expect.objectContaining({ term: 'org_country:Japan OR org_country:Singapore' }),
    );
  },
};

export const Loading: Story = { args: { spread: { status: 'loading' } } };
export const Failed: Story = { args: { spread: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'sectors');
export const Empty: Story = noItems(meta.args, 'countries', 'sectors');
export const Refused: Story = refused({ spread: refusal });
