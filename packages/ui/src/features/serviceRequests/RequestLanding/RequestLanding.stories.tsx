import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { RequestLanding } from './RequestLanding';

const meta = { title: 'Service requests/RequestLanding', component: RequestLanding } satisfies Meta<
  typeof RequestLanding
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithADraft: Story = {
  args: { drafts: [{ type: 'feedback', subject: '', href: '/feedback' }] },
  async play() {
    const counts = screen
      .getAllByRole('region')
      .map((region) => within(region).getAllByRole('link').length);
    await expect(counts).toEqual([1, 2, 11, 5, 3]);
  },
};

const drafts = [{ type: 'feedback', subject: 'The new search', href: '/feedback' }] as const;

export const Empty: Story = { args: { drafts: [] } };
export const LongText: Story = longText({ drafts });
export const ManyItems: Story = manyItems({ drafts }, 'drafts');
