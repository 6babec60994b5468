import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { actor } from '../storyDossier';
import { DossierSources } from './DossierSources';

const meta = {
  title: 'Actors/DossierSources',
  component: DossierSources,
  args: { actor },
} satisfies Meta<typeof DossierSources>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithAttack: Story = {
  async play() {
    await expect(screen.getByText(/© 2025 The MITRE Corporation/)).toBeVisible();
    await expect(screen.getByText('Edited by an administrator: Origin.')).toBeVisible();
  },
};

export const AReferenceThatIsNoWebAddress: Story = {
  args: { actor: { ...actor, references: ['mailto:desk@research.example'] } },
  async play() {
    await expect(screen.queryByRole('link')).toBeNull();
  },
};
