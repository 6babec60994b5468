import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { cve } from '../storyCve';
import { NicknameEditor } from './NicknameEditor';

const meta = {
  title: 'CVEs/NicknameEditor',
  component: NicknameEditor,
  args: { cve, onSave: fn(() => Promise.resolve<string | null>(null)) },
} satisfies Meta<typeof NicknameEditor>;
export default meta;
type Story = StoryObj<typeof meta>;

async function addAndSave(text: string): Promise<void> {
  await userEvent.click(screen.getByRole('button', { name: 'Edit nicknames' }));
  await userEvent.type(await screen.findByRole('textbox'), `{Enter}${text}`);
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
}

export const Saved: Story = {
  async play({ args }) {
    await addAndSave('Slam{Enter}slam');
    await expect(args.onSave).toHaveBeenCalledWith(['GateCrash', 'Slam']);
  },
};

export const Refused: Story = {
  args: {
    cve: { ...cve, areNicknamesEdited: true },
    onSave: fn(() => Promise.resolve<string | null>('The server did not answer.')),
  },
  async play() {
    await addAndSave('Slam');
    await expect(await screen.findByText('The server did not answer.')).toBeVisible();
    await expect(screen.getByRole('textbox')).toHaveValue('GateCrash\nSlam');
  },
};
