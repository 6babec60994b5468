import type { Meta, StoryObj } from '@storybook/react-vite';
import { MaintenancePage, MispLinkPage, NotFoundPage, NotYetPage } from './messagePages';

const meta = {
  title: 'Shell/Message pages',
  component: NotYetPage,
  args: { areaName: 'Help', canResearch: true },
} satisfies Meta<typeof NotYetPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotYet: Story = {};

export const NotFound: Story = { render: () => <NotFoundPage /> };

export const MispLink: Story = { render: () => <MispLinkPage mispUrl="https://misp.example" /> };

export const Maintenance: Story = { render: () => <MaintenancePage /> };
