import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from '@storybook/test';
import { ioc } from '../../lists/storyRows';
import { IocResults } from './IocResults';

const meta = {
  title: 'IOCs/IocResults',
  component: IocResults,
  args: {
    results: { status: 'loading' },
    paging: { page: 1, size: 50, onPageChange: fn() },
    canViewEvents: true,
    contactHref: 'mailto:intel@vendor.example',
  },
} satisfies Meta<typeof IocResults>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Found: Story = {
  args: { results: { status: 'ready', data: { totalCount: 1, rows: [ioc] } } },
};
export const NoMatch: Story = {
  args: { results: { status: 'ready', data: { totalCount: 0, rows: [] } } },
};
