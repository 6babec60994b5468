import type { Meta, StoryObj } from '@storybook/react-vite';
import { StartUpScreen } from './StartUpScreen';

const meta = {
  title: 'Shell/StartUpScreen',
  component: StartUpScreen,
  parameters: { isFullPage: true },
} satisfies Meta<typeof StartUpScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};
