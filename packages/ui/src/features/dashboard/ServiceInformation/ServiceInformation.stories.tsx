import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { STORY_WIDGETS } from '../storyDashboard';
import { ServiceInformation } from './ServiceInformation';

const meta = {
  title: 'Dashboard/ServiceInformation',
  component: ServiceInformation,
  args: {
    text: STORY_WIDGETS.serviceInformation.text,
    subscriptions: STORY_WIDGETS.serviceInformation.bars,
  },
} satisfies Meta<typeof ServiceInformation>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithMessage: Story = {
  async play() {
    await expect(await screen.findByText('closed', {}, { timeout: 20_000 })).toBeVisible();
  },
};

export const Silent: Story = { args: { text: '' } };
