import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { ready } from '../../../storyStates';
import { cves } from '../storyDossier';
import { DossierCves } from './DossierCves';

const meta = {
  title: 'Actors/DossierCves',
  component: DossierCves,
  args: { value: ready({ totalCount: 12, rows: cves }), page: 1, onPageChange: fn() },
} satisfies Meta<typeof DossierCves>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstPage: Story = {
  async play({ args }) {
    await expect(screen.getByText('CVE-2099-9999').closest('a')).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: 'Page 2' }));
    await expect(args.onPageChange).toHaveBeenCalledWith(2);
  },
};

export const Loading: Story = { args: { value: { status: 'loading' } } };
export const Failed: Story = { args: { value: { status: 'error', retry: fn() } } };
