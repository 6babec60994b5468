import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent } from '@storybook/test';
import { IndicatorText } from './IndicatorText';

const meta = {
  title: 'Patterns/IndicatorText',
  component: IndicatorText,
  args: { value: 'update.badhost.example', type: 'domain' },
} satisfies Meta<typeof IndicatorText>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CopiedEitherWay: Story = {
  async play() {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    const shown = screen.getByText(/badhost/).textContent;
    await expect(shown).toContain('[.]');
    for (const [name, copied] of [
      ['Copy defanged', shown],
      ['Copy live value', 'update.badhost.example'],
    ] as const) {
      await userEvent.click(await screen.findByRole('button', { name: /^Copy update/ }));
      await userEvent.click(await screen.findByRole('menuitem', { name }));
      await expect(write).toHaveBeenLastCalledWith(copied);
    }
    write.mockRestore();
  },
};

export const Hash: Story = { args: { value: '0123456789abcdef'.repeat(4), type: 'sha256' } };

export const LongText: Story = {
  args: { value: `https://update.badhost.example/${'a1b2c3d4/'.repeat(30)}`, type: 'url' },
};
