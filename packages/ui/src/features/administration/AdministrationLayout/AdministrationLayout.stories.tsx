import type { Meta, StoryObj } from '@storybook/react-vite';
import { administrationLinksFor } from '@farwatch/domain';
import { AdministrationLayout } from './AdministrationLayout';

const meta = {
  title: 'Administration/AdministrationLayout',
  component: AdministrationLayout,
  args: { links: administrationLinksFor('GLBADM'), current: 'audit', children: null },
} satisfies Meta<typeof AdministrationLayout>;
export default meta;
type Story = StoryObj<typeof meta>;

export const GlobalAdmin: Story = {};

export const CustomerAdmin: Story = { args: { links: administrationLinksFor('ORGADM') } };
