import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { LOCALES } from '@farwatch/domain';
import { LanguagePanel } from './LanguagePanel';

const meta = {
  title: 'Profile/LanguagePanel',
  component: LanguagePanel,
  args: { language: 'en-US', onSave: fn(async () => {}) },
} satisfies Meta<typeof LanguagePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Bundled: Story = {};

export const WithTheHostsLanguages: Story = {
  args: { locales: ['en-US', 'de-DE'] },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: /Language of the portal/ }));
    await userEvent.click(await screen.findByRole('option', { name: /Deutsch/ }));
    await userEvent.click(await screen.findByRole('button', { name: 'Save' }));
    await expect(args.onSave).toHaveBeenCalledWith('de-DE');
  },
};

export const Empty: Story = { args: { locales: [] } };

export const ManyItems: Story = {
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: /Language of the portal/ }));
    await expect(await screen.findAllByRole('option')).toHaveLength(LOCALES.length);
  },
};
