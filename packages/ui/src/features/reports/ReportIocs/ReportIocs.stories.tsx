import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, spyOn, userEvent } from '@storybook/test';
import { indicators } from '../storyReport';
import { ReportIocs } from './ReportIocs';

const meta = {
  title: 'Reports/ReportIocs',
  component: ReportIocs,
  args: { iocs: { status: 'ready', data: indicators }, totalCount: 3, downloadUrl: '/iocs.csv' },
} satisfies Meta<typeof ReportIocs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CopiedWithoutTheLegitimate: Story = {
  async play() {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    for (const [name, copied] of [
      ['Copy 2 defanged values', '203[.]0[.]113[.]42\nhxxps://cdn[.]example/a'],
      ['Copy 2 live values', '203.0.113.42\nhttps://cdn.example/a'],
    ]) {
      await userEvent.click(await screen.findByRole('button', { name: 'Copy all' }));
      await userEvent.click(await screen.findByRole('menuitem', { name }));
      await expect(write).toHaveBeenLastCalledWith(copied);
    }
    write.mockRestore();
  },
};

const domains = Array.from({ length: 9997 }, (_, index) => ({
  type: 'domain' as const,
  value: `host${index}.example`,
  comment: null,
  isBenign: false,
  warnings: [],
}));

export const Thousands: Story = {
  args: { iocs: { status: 'ready', data: [...indicators, ...domains] }, totalCount: 12_000 },
  async play() {
    await expect(screen.getByText(/the first 10,000 of 12,000/)).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
    await expect(screen.getByText('16–30 of 10,000')).toBeVisible();
    await userEvent.click(screen.getByRole('textbox'));
    await userEvent.paste('HOST9000[.]example');
    await expect(screen.getAllByRole('rowheader')).toHaveLength(1);
    await userEvent.click(screen.getByRole('button', { name: 'URL (1)' }));
    await expect(screen.getByText('No indicator matches the filter.')).toBeVisible();
  },
};

export const WithoutPermission: Story = {
  args: { downloadUrl: null },
  async play() {
    await expect(screen.getByText(/enough permission to view this IOC event/)).toBeVisible();
    await expect(screen.queryByRole('table')).toBeNull();
  },
};
export const Loading: Story = { args: { iocs: { status: 'loading' } } };
export const Failed: Story = { args: { iocs: { status: 'error', retry: fn() } } };
