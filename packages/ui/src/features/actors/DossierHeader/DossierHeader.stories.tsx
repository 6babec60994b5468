import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { actor, littleKnown } from '../storyDossier';
import { DossierHeader } from './DossierHeader';

const meta = {
  title: 'Actors/DossierHeader',
  component: DossierHeader,
  args: { actor },
} satisfies Meta<typeof DossierHeader>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WellKnown: Story = {};
export const LittleKnown: Story = { args: { actor: littleKnown } };

export const ManyAliases: Story = {
  args: { actor: { ...actor, aliases: Array.from({ length: 30 }, (_, n) => `FWX-9${n}`) } },
  async play() {
    await expect(screen.queryByText('FWX-929')).toBeNull();
    await userEvent.click(screen.getByRole('button', { expanded: false }));
    await expect(screen.getByText('FWX-929')).toBeVisible();
  },
};
