import type { ApiToken } from '@farwatch/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems, ready, refusal, refused } from '../../../storyStates';
import { TokensPanel } from './TokensPanel';

const firewall: ApiToken = {
  id: 'firewall',
  name: 'Perimeter firewall',
  scope: 'feeds',
  createdAt: '2026-05-01T09:00:00Z',
  expiresAt: '2026-07-30T09:00:00Z',
  isExpired: false,
  lastUsedAt: '2026-06-15T11:58:00Z',
};
const TOKENS: ApiToken[] = [
  firewall,
  { ...firewall, id: 'trial', name: 'SIEM trial', isExpired: true },
  { ...firewall, id: 'command', name: null, scope: 'all', expiresAt: null, lastUsedAt: null },
];

const meta = {
  title: 'Tokens/TokensPanel',
  component: TokensPanel,
  args: {
    tokens: ready(TOKENS),
    scopes: ['feeds', 'all'],
    actions: { create: fn(async () => ({ secret: 'fw_example' })), revoke: fn(async () => null) },
  },
} satisfies Meta<typeof TokensPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Several: Story = {};
export const None: Story = { args: { tokens: ready([]) } };
export const Loading: Story = { args: { tokens: { status: 'loading' } } };

export const Revoking: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Revoke Perimeter firewall' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Revoke' }));
    await expect(args.actions.revoke).toHaveBeenCalledWith('firewall');
  },
};

export const Failed: Story = { args: { tokens: { status: 'error', retry: fn() } } };

export const LongText: Story = longText(meta.args);
export const ManyItems: Story = manyItems(meta.args, 'tokens');
export const Refused: Story = refused({ tokens: refusal });
