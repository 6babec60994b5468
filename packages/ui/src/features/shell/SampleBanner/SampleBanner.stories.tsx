import type { Meta, StoryObj } from '@storybook/react-vite';
import { SampleBanner } from './SampleBanner';

const meta = {
  title: 'Shell/SampleBanner',
  component: SampleBanner,
} satisfies Meta<typeof SampleBanner>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Banner: Story = {};
