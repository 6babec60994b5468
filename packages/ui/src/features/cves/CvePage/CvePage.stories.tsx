import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { bareCve, cve } from '../storyCve';
import { CvePage } from './CvePage';

const meta = {
  title: 'CVEs/CvePage',
  component: CvePage,
  parameters: { isFullPage: true },
  args: { cveId: cve.cveId, cve: { status: 'ready', data: cve } },
} satisfies Meta<typeof CvePage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Exploited: Story = {
  async play() {
    await expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(
      'CVE-2099-10001 · GateCrash',
    );
    await expect(screen.getAllByRole('link', { name: 'Acme' })[0]).toHaveAttribute(
      'href',
      '/cves?filter=vendor:acme',
    );
  },
};
export const RejectedAndLittleKnown: Story = {
  args: {
    cve: { status: 'ready', data: { ...bareCve, isRejected: true, description: 'A duplicate.' } },
  },
};
export const NotFound: Story = { args: { cve: { status: 'ready', data: null } } };
export const OutsideTheSubscription: Story = { args: { cve: { status: 'withheld' } } };
export const Loading: Story = { args: { cve: { status: 'loading' } } };
export const Failed: Story = { args: { cve: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(
  meta.args,
  'nicknames',
  'tags',
  'relatedCves',
  'affectedProducts',
);

export const FoldingAPanel: Story = {
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Metrics' }));
    await expect(screen.getByRole('button', { name: 'Metrics', expanded: false })).toBeVisible();
  },
};
