import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';

import { longText } from '../../../storyStates';
import { IocSearchPage } from './IocSearchPage';

const meta = {
  title: 'IOCs/IocSearchPage',
  component: IocSearchPage,
  parameters: { isFullPage: true },
  args: { paste: null, onPasteChange: fn(), onExample: fn() },
} satisfies Meta<typeof IocSearchPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotYetSearched: Story = {};

export const LongText: Story = longText({
  paste: { fileName: 'Proxy log', bytes: new ArrayBuffer(48_000) },
});

export const Pasting: Story = {
  async play({ args }) {
    await userEvent.type(screen.getByRole('textbox'), 'a.example{Control>}{Enter}{/Control}');
    await expect(args.onPasteChange).toHaveBeenCalledWith({ text: 'a.example' });
  },
};
