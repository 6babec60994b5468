import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { UserMenu } from './UserMenu';

const meta = {
  title: 'Shell/UserMenu',
  component: UserMenu,
  args: {
    displayName: 'Ada Sample',
    organisationName: 'Example Bank',
    role: 'CNTNT',
    canViewProfile: true,
    theme: 'light',
    onThemeChange: fn(),
    onStartTour: fn(),
    onShowShortcuts: fn(),
  },
} satisfies Meta<typeof UserMenu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ChangingTheme: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('button'));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Dark mode' }));
    await expect(args.onThemeChange).toHaveBeenCalledWith('dark');
  },
};

export const NoNameOrProfile: Story = {
  args: { displayName: null, canViewProfile: false, theme: 'dark' },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: /Welcome/ }));
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Light mode' })).toBeVisible());
    await expect(screen.queryByRole('menuitem', { name: 'User profile' })).toBeNull();
  },
};

export const LongNames: Story = {
  args: {
    displayName: 'Wilhelmina Placeholder-Specimen of Example',
    organisationName:
      'The Amalgamated Lighthouse, Harbour and Coastal Freight Operators of the Outer Marram Islands',
  },
};
