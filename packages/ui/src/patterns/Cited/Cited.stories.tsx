import { factAnchor, passageAnchor } from '@farwatch/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from '@storybook/test';
import { Markdown } from '../Markdown/Markdown';
import { Cited, CitedPage } from './Cited';

const marked = (root: HTMLElement): string =>
  [...root.querySelectorAll('mark')].map((mark) => mark.textContent).join('');

const meta = {
  title: 'Patterns/Cited',
  component: CitedPage,
  subcomponents: { Cited },
  args: {
    children: (
      <>
        <Markdown text="The group is new. It sends **forged invoices** to port operators. Few are opened." />
        <Cited anchor={factAnchor('origin')}>Origin: unknown</Cited>
      </>
    ),
  },
} satisfies Meta<typeof CitedPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const APassage: Story = {
  args: { anchor: passageAnchor('It sends forged invoices to port operators.') },
  play: ({ canvasElement }) =>
    expect(marked(canvasElement)).toBe('It sends forged invoices to port operators'),
};
export const AFact: Story = {
  args: { anchor: factAnchor('origin') },
  play: ({ canvasElement }) => expect(marked(canvasElement)).toBe('Origin: unknown'),
};
export const APassageSinceRemoved: Story = {
  args: { anchor: passageAnchor('It once sent parcels to lighthouse keepers.') },
  play: ({ canvasElement }) => expect(marked(canvasElement)).toBe(''),
};
