import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, refusal, refused } from '../../../storyStates';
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
  async play() {
    await expect(await screen.findByText(/no priority or confidence, it is derived/)).toBeVisible();
  },
};
export const NoMatch: Story = {
  args: { results: { status: 'ready', data: { totalCount: 0, rows: [] } } },
};

export const LongText: Story = longText(Found.args);
export const ManyItems: Story = manyItems(Found.args, 'rows');
export const Refused: Story = refused({ results: refusal });

export const Loading: Story = {};
export const Failed: Story = { args: { results: { status: 'error', retry: fn() } } };

export const Paging: Story = {
  args: { results: { status: 'ready', data: { totalCount: 120, rows: [ioc] } } },
  async play({ args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Next page' }));
    await expect(args.paging.onPageChange).toHaveBeenCalledWith(2);
  },
};
