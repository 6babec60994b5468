import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { STORY_CODES, STORY_KEY, WITHOUT_TWO_FACTOR } from '../storyAccount';
import { TwoFactorEnrolment } from './TwoFactorEnrolment';

const meta = {
  title: 'Sign in/TwoFactorEnrolment',
  component: TwoFactorEnrolment,
  args: {
    security: { ...WITHOUT_TWO_FACTOR, isTwoFactorRequired: true, isJustSignedIn: true },
    actions: {
      beginEnrolment: async () => STORY_KEY,
      confirmEnrolment: fn(async () => STORY_CODES),
    },
    onDone: fn(),
  },
} satisfies Meta<typeof TwoFactorEnrolment>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Scanning: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Show the QR code' }));
    await expect(await screen.findByRole('img', { name: /^QR code/ })).toBeVisible();
  },
};

export const Confirmed: Story = {
  async play(context) {
    await Scanning.play?.(context);
    await userEvent.type(screen.getByLabelText('Authentication code'), '123456{Enter}');
    await expect(await screen.findAllByRole('listitem')).toHaveLength(10);
    await expect(context.args.actions.confirmEnrolment).toHaveBeenCalledWith('ticket', '123456');
  },
};
