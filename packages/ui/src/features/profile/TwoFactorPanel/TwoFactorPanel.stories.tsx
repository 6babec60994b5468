import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { STORY_CODES, STORY_KEY, WITHOUT_TWO_FACTOR } from '../../signIn/storyAccount';
import { TwoFactorPanel } from './TwoFactorPanel';

const meta = {
  title: 'Profile/TwoFactorPanel',
  component: TwoFactorPanel,
  args: {
    security: WITHOUT_TWO_FACTOR,
    actions: {
      beginEnrolment: async () => STORY_KEY,
      confirmEnrolment: async () => STORY_CODES,
      renewRecoveryCodes: async () => STORY_CODES,
      turnOffTwoFactor: fn(async () => {}),
    },
  },
} satisfies Meta<typeof TwoFactorPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

const on = {
  ...WITHOUT_TWO_FACTOR,
  twoFactor: { enabledAt: '2026-06-15T12:00:00Z', recoveryCodesLeft: 2 },
};

export const Off: Story = {};

export const TurningOff: Story = {
  args: { security: on },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: 'Turn off two-factor' }));
    await userEvent.type(screen.getByLabelText('Current password'), 'phrase');
    await userEvent.type(screen.getByLabelText('Authentication code'), '123456{Enter}');
    await expect(args.actions.turnOffTwoFactor).toHaveBeenCalledWith({
      password: 'phrase',
      code: '123456',
    });
  },
};

export const Required: Story = {
  args: { security: { ...on, isTwoFactorRequired: true } },
  async play() {
    await expect(screen.queryByRole('button', { name: 'Turn off two-factor' })).toBeNull();
  },
};
