import type { Meta, StoryObj } from '@storybook/react-vite';
import type { DossierValues } from '@farwatch/domain';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText } from '../../../storyStates';
import { actor } from '../storyDossier';
import { DossierForm } from './DossierForm';

const values: DossierValues = {
  ...{ name: actor.primaryName, priority: '', origin: 'Karsovia', actorType: 'Espionage' },
  ...{ severity: '', capabilityLevel: '', firstSeen: '2094-05-01', attribution: '', summary: '' },
  ...{ aliases: actor.aliases, capabilities: [], techniques: [], references: [] },
  ...{ targetedSectors: [], targetedRegions: [], targetedCountries: [], targetedOther: [] },
  tools: [{ name: 'Bilgepump', detail: 'A backdoor.' }],
  relationships: [],
};
const field = (name: string) => screen.getByRole('textbox', { name });
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

const meta = {
  title: 'Actors/DossierForm',
  component: DossierForm,
  args: {
    actor,
    editing: {
      values,
      sourceValues: { ...values, origin: 'Ostrevia' },
      editedFields: ['origin'],
      isActorOfTheMonth: false,
      today: '2099-06-15',
    },
    onSave: fn(),
    onCancel: fn(),
  },
} satisfies Meta<typeof DossierForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SendsOnlyWhatChanged: Story = {
  async play({ args }) {
    await userEvent.type(field('Aliases'), '\n Reed \n');
    await press('Revert to sources: Origin');
    await expect(field('Origin')).toHaveValue('Ostrevia');
    await press('Save');
    await expect(args.onSave).toHaveBeenCalledWith({
      changes: { aliases: [...actor.aliases, 'Reed'] },
      revert: ['origin'],
    });
  },
};

export const Invalid: Story = {
  async play({ args }) {
    await userEvent.type(field('Techniques'), 'lures');
    await press('Add a relationship');
    await userEvent.type(field('Related actor 1'), 'Lead Crane');
    await press('Save');
    await expect(field('Techniques')).toHaveAccessibleDescription(/not an ATT&CK id/);
    await expect(field('Techniques')).toHaveFocus();
    await expect(screen.getByRole('alert')).toHaveTextContent(
      'Check Techniques and Relationships.',
    );
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const Saving: Story = { args: { isSaving: true } };
export const Refused: Story = {
  args: { errorMessage: 'Another actor is already named "Lead Crane".' },
};

export const LongText: Story = longText(meta.args);
