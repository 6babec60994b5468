import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { longText, manyItems, noItems } from '../../../storyStates';
import { techniques } from '../storyDossier';
import { AttackMatrix } from './AttackMatrix';

const tactics = () => screen.getAllByRole('heading', { level: 3 }).map((one) => one.textContent);

const meta = {
  title: 'Actors/AttackMatrix',
  component: AttackMatrix,
  args: { techniques, layerUrl: (domain) => `#${domain}` },
} satisfies Meta<typeof AttackMatrix>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Enterprise: Story = {
  async play() {
    await expect(tactics()).toEqual(['Initial Access 6', 'Impact 1', 'Tactic not known 1']);
    await expect(
      screen.getByRole('link', { name: /Manifest Wiping.*Only in reports/ }),
    ).toBeVisible();
    await expect(screen.queryByText('Fuel Notices')).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: 'Show all techniques' }));
    await expect(screen.getByText('Fuel Notices')).toBeVisible();
  },
};

export const Ics: Story = {
  async play() {
    await userEvent.click(screen.getByRole('radio', { name: 'ICS' }));
    await expect(tactics()).toEqual(['Impair Process Control 1']);
    await expect(screen.getByRole('link', { name: 'Navigator layer' })).toHaveAttribute(
      'href',
      '#ics-attack',
    );
  },
};

export const LongText: Story = longText(meta.args);
export const Empty: Story = noItems(meta.args, 'techniques');

export const ManyItems: Story = manyItems(meta.args, 'techniques');
