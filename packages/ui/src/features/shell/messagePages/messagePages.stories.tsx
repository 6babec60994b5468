import type { Meta, StoryObj } from '@storybook/react-vite';
import { NotFoundPage, NotYetPage } from './messagePages';

const meta = {
  title: 'Shell/Message pages',
  component: NotYetPage,
  args: { areaName: 'Help', canResearch: true },
} satisfies Meta<typeof NotYetPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotYet: Story = {};

export const NotFound: Story = { render: () => <NotFoundPage /> };
