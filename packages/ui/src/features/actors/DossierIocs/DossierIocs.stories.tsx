import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '@storybook/test';
import { ready } from '../../../storyStates';
import { ioc } from '../../lists/storyRows';
import { DossierIocs } from './DossierIocs';

const meta = {
  title: 'Actors/DossierIocs',
  component: DossierIocs,
  args: {
    value: ready({ totalCount: 1200, rows: [ioc] }),
    page: 1,
    onPageChange: fn(),
    downloadUrl: '#csv',
    canViewEvents: true,
    contactHref: '#contact',
  },
} satisfies Meta<typeof DossierIocs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstPage: Story = {
  async play() {
    await expect(await screen.findByText(/no priority or confidence, it is derived/)).toBeVisible();
  },
};
export const Loading: Story = { args: { value: { status: 'loading' } } };
export const Failed: Story = { args: { value: { status: 'error', retry: fn() } } };
