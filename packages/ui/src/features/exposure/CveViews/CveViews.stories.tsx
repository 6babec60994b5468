import type { Meta, StoryObj } from '@storybook/react-vite';

import { CveViews } from './CveViews';

const meta = {
  title: 'Exposure/CveViews',
  component: CveViews,
  args: { current: 'exposure' },
} satisfies Meta<typeof CveViews>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnExposure: Story = {};
