import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from '@storybook/test';
import { LONG_ENDING, longText, refusal, refused } from '../../../storyStates';
import { HelpPage } from './HelpPage';

const TEXT = `Search for a vulnerability by its product or score.

## Examples

- [\`kev:true\`](/cves?q=kev:true): known to be exploited
- [No page](/nowhere) and [another host](//other.example/cves) are not linked
`;

const meta = {
  title: 'Help/HelpPage',
  component: HelpPage,
  args: { topic: 'cves', content: { status: 'ready', data: TEXT } },
} satisfies Meta<typeof HelpPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Topic: Story = {
  async play({ canvasElement }) {
    const links = within(within(canvasElement).getByRole('article')).getAllByRole('link');
    await expect(links.map((link) => link.getAttribute('href'))).toEqual(['/cves?q=kev:true']);
  },
};

export const Loading: Story = { args: { content: { status: 'loading' } } };

export const Failed: Story = {
  args: { content: { status: 'error', message: 'Something went wrong.', retry: fn() } },
};

export const Refused: Story = refused({ content: refusal });

export const LongText: Story = longText({
  content: { status: 'ready', data: `${TEXT}\n${LONG_ENDING}` },
});
