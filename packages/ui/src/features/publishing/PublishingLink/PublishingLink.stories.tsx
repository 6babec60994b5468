import type { Meta, StoryObj } from '@storybook/react-vite';

import { PublishingLink } from './PublishingLink';

const meta = {
  title: 'Publishing/PublishingLink',
  component: PublishingLink,
} satisfies Meta<typeof PublishingLink>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
