import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { longText } from '../../../storyStates';
import { PersonalDetailsPanel } from './PersonalDetailsPanel';

const meta = {
  title: 'Profile/PersonalDetailsPanel',
  component: PersonalDetailsPanel,
  args: {
    user: {
      firstName: 'Quinn',
      surname: null,
      email: 'quinn@bank.example',
      organisationName: 'Example Bank',
    },
    role: 'CNTNT',
    onSave: fn(async () => {}),
  },
} satisfies Meta<typeof PersonalDetailsPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Saving: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByLabelText('Surname'), 'Standin{Enter}');
    await expect(args.onSave).toHaveBeenCalledWith({ firstName: 'Quinn', surname: 'Standin' });
  },
};

export const LongText: Story = longText(meta.args);
