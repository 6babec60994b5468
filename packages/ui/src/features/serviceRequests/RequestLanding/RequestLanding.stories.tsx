import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from '@storybook/test';
import { RequestLanding } from './RequestLanding';

const meta = { title: 'Service requests/RequestLanding', component: RequestLanding } satisfies Meta<
  typeof RequestLanding
>;
export default meta;

export const WithADraft: StoryObj<typeof meta> = {
  args: { drafts: [{ type: 'feedback', subject: '', href: '/feedback' }] },
  async play() {
    const counts = screen
      .getAllByRole('region')
      .map((region) => within(region).getAllByRole('link').length);
    await expect(counts).toEqual([1, 2, 11, 5, 3]);
  },
};
