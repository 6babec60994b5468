import type { Meta, StoryObj } from '@storybook/react-vite';
import { NotFoundPage } from './messagePages';

const meta = {
  title: 'Shell/Message pages',
  component: NotFoundPage,
} satisfies Meta<typeof NotFoundPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotFound: Story = {};
