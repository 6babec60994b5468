import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
import { ioc } from '../../lists/storyRows';
import { IocTable } from './IocTable';

const meta = {
  title: 'IOCs/IocTable',
  component: IocTable,
  args: { rows: [ioc], canViewEvents: true, contactHref: 'mailto:intel@vendor.example' },
} satisfies Meta<typeof IocTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Matched: Story = {
  async play() {
    await expect(screen.getByRole('link', { name: '203[.]0[.]113[.]42' })).toHaveAttribute(
      'href',
      '/document/r1',
    );
    await expect(screen.getByText('203.0.113[.]42')).toBeVisible();
  },
};

export const InsideAWarninglistedRange: Story = {
  args: {
    rows: [
      {
        ...ioc,
        signature: '203.0.113.0/24',
        type: 'cidr',
        reason: 'INSIDE_RANGE',
        warnings: ['Documentation ranges', 'Sinkholes'],
      },
    ],
  },
  async play() {
    await expect(screen.getByText(/Documentation ranges and Sinkholes/)).toBeVisible();
  },
};

export const SeveralActors: Story = {
  args: {
    rows: [
      {
        ...ioc,
        actors: [...ioc.actors, { tag: 'brass-wren', name: 'Brass Wren', hasDossier: true }],
      },
    ],
  },
};

export const OutsideSubscription: Story = {
  args: { rows: [{ ...ioc, isSubscribed: false, report: null, actors: [] }] },
  async play() {
    await expect(screen.getByRole('link')).toHaveTextContent('Contact us for access');
  },
};

export const WithoutPermission: Story = {
  args: { canViewEvents: false },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: '203[.]0[.]113[.]42' }));
    await expect(screen.getByRole('alert')).toHaveTextContent(
      "You don't have enough permission to view this IOC event.",
    );
  },
};

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'rows');
export const Empty: Story = noItems(meta.args, 'rows');
