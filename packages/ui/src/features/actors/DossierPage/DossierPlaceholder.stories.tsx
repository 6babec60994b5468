import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
import { DossierPlaceholder } from './DossierPlaceholder';

const meta = {
  title: 'Actors/DossierPlaceholder',
  component: DossierPlaceholder,
  args: { state: { status: 'loading' } },
} satisfies Meta<typeof DossierPlaceholder>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {};
export const Missing: Story = { args: { state: { status: 'missing' } } };
export const Failed: Story = { args: { state: { status: 'error', retry: fn() } } };

export const OutsideTheSubscription: Story = {
  args: { state: { status: 'withheld' } },
  async play() {
    await expect(screen.getByRole('heading')).toHaveTextContent(
      'Actor profiles are outside of your subscription.',
    );
  },
};
