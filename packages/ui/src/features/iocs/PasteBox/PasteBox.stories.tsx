import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { PasteBox } from './PasteBox';

const meta = {
  title: 'IOCs/PasteBox',
  component: PasteBox,
  args: { paste: null, onPasteChange: fn() },
} satisfies Meta<typeof PasteBox>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Typed: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByRole('textbox'), 'a.example{Control>}{Enter}{/Control}');
    await expect(args.onPasteChange).toHaveBeenCalledWith({ text: 'a.example' });
  },
};

export const WithFile: Story = {
  args: { paste: { fileName: 'proxy.csv', bytes: new ArrayBuffer(48_000) } },
};

export const FileTooLarge: Story = {
  async play({ args, canvasElement }) {
    const input = canvasElement.querySelector('input[type=file]') as HTMLInputElement;
    await userEvent.upload(input, new File([new ArrayBuffer(5 * 2 ** 20 + 1)], 'all.log'));
    await expect(screen.getByRole('alert')).toHaveTextContent('at most 5 MB');
    await expect(args.onPasteChange).not.toHaveBeenCalled();
  },
};
