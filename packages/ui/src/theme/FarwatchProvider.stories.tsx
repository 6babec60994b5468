import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { ErrorState } from '../patterns';
import { Card, Link } from '../primitives';
import { FarwatchProvider } from './FarwatchProvider';

const meta = {
  title: 'Primitives/FarwatchProvider',
  component: FarwatchProvider,
  args: {
    children: (
      <Card>
        <Link href="/documents">Reports</Link>
        <ErrorState onRetry={() => {}} />
      </Card>
    ),
  },
} satisfies Meta<typeof FarwatchProvider>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Branded: Story = {
  args: { theme: 'dark', brand: { dark: { accent: 'rgb(196, 167, 255)' } } },
  async play() {
    await expect(getComputedStyle(screen.getByRole('link')).color).toBe('rgb(196, 167, 255)');
  },
};

export const Reworded: Story = {
  args: { strings: { core: { retry: 'Try again' } } },
  async play() {
    await expect(screen.getByRole('button')).toHaveTextContent('Try again');
    await expect(screen.getByText('Something went wrong.')).toBeVisible();
  },
};

export const RightToLeft: Story = {
  args: { locale: 'he-IL' },
  async play() {
    await expect(getComputedStyle(screen.getByRole('link')).direction).toBe('rtl');
  },
};

export const Routed: Story = {
  args: { navigate: fn(), useHref: (href) => `/intel${href}` },
  async play({ args }) {
    await expect(screen.getByRole('link')).toHaveAttribute('href', '/intel/documents');
    await userEvent.click(screen.getByRole('link'));
    await expect(args.navigate).toHaveBeenCalledWith('/documents', undefined);
  },
};
