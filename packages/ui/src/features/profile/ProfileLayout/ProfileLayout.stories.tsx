import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { PROFILE_SECTIONS } from '@farwatch/domain';
import { Panel } from '../../../primitives';
import { ProfileLayout } from './ProfileLayout';

const meta = {
  title: 'Profile/ProfileLayout',
  component: ProfileLayout,
  args: {
    sections: PROFILE_SECTIONS,
    current: 'language',
    children: <Panel title="Language">Its form</Panel>,
  },
} satisfies Meta<typeof ProfileLayout>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Sections: Story = {
  async play() {
    await expect(screen.getByRole('link', { current: 'page' })).toHaveAttribute(
      'href',
      '/profile/language',
    );
  },
};
