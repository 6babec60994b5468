import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '@storybook/test';
import { LONG_ENDING, LONG_WORD, longText } from '../../storyStates';
import { Markdown } from './Markdown';

const meta = { title: 'Patterns/Markdown', component: Markdown } satisfies Meta<typeof Markdown>;
export default meta;
type Story = StoryObj<typeof meta>;

const paragraphs = (...blocks: string[]): string => blocks.join('\n\n');
const hrefs = (): unknown[] =>
  screen.queryAllByRole('link').map((link) => link.getAttribute('href'));

export const Typeset: Story = {
  args: {
    text: paragraphs(
      '# Findings',
      'The loader is **signed**, and runs `update.exe` *once*.[^1]',
      '> Certificates were stolen from small suppliers.',
      '- [x] Revoke them\n- [ ] Hunt for the loader',
      `| | Role |\n|---|---|\n| ${'0123456789abcdef'.repeat(4)} | First<br>stage |`,
      '```\ncurl http://stage.example/a\n```',
      '[^1]: On the first start.',
    ),
  },
  async play() {
    await expect(screen.getByRole('cell', { name: 'First stage' })).toBeVisible();
    await expect(screen.getByText('curl http://stage.example/a')).toBeVisible();
  },
};

export const Headings: Story = {
  args: {
    title: 'Signed loaders',
    hasAnchors: true,
    text: paragraphs(
      '# Signed Loaders',
      '### Summary',
      '###### Detail',
      '## Summary',
      '[Up](#summary)',
    ),
  },
  async play() {
    await expect(
      screen.getAllByRole('heading').map(({ localName, id }) => [localName, id]),
    ).toEqual([
      ['h2', 'section-summary'],
      ['h3', 'section-detail'],
      ['h2', 'section-summary-2'],
    ]);
    await expect(screen.getByRole('link', { name: 'Up' })).toHaveAttribute(
      'href',
      '#section-summary',
    );
  },
};

export const Mentions: Story = {
  args: {
    linksCves: true,
    mentions: [
      { name: 'Heron', href: '/actor/heron' },
      { name: 'Paper Heron (PH)', href: '/actor/paper-heron' },
    ],
    text: 'Paper\nHeron (PH), not Herons or Heron.exe, used cve-2099-10001 before **Heron** did.',
  },
  async play() {
    await expect(hrefs()).toEqual(['/actor/paper-heron', '/cve/CVE-2099-10001', '/actor/heron']);
  },
};

export const HostileText: Story = {
  args: {
    hostileHosts: ['bad.example', '192.0.2.7'],
    text: paragraphs(
      '<script>alert(1)</script>',
      'Inline <img src="https://pixel.example/a" onerror="alert(1)"> and ![a chart](https://pixel.example/b)',
      'It calls http://stage.example/a, www.stage.example, drop@stage.example, bad.example and 192.0.2.7.',
      '[The panel](https://www.bad.example/in), [run](javascript:alert(1)), [leave](/logout), [far](//stage.example)',
      '[stage[.]example](https://stage.example) and [the advisory](https://vendor.example/advisory)',
      '[https://vendor.example](https://elsewhere.example)',
    ),
  },
  async play({ canvasElement }) {
    await expect(canvasElement.querySelector('img, script')).toBeNull();
    await expect(hrefs()).toEqual(['https://vendor.example/advisory', 'https://elsewhere.example']);
    await expect(screen.getByRole('link', { name: 'https://elsewhere.example' })).toHaveAttribute(
      'rel',
      expect.stringContaining('noreferrer'),
    );
    for (const shown of [
      '<script>alert(1)</script>',
      'Image not loaded: a chart',
      'hxxp://stage[.]example/a, www[.]stage[.]example, drop[@]stage[.]example, bad[.]example and 192[.]0[.]2[.]7.',
      'The panel (hxxps://www[.]bad[.]example/in), run, leave, far',
    ]) {
      await expect(canvasElement).toHaveTextContent(shown);
    }
  },
};

export const WideTable: Story = {
  args: {
    size: 'compact',
    text: ['Telemetry', '---', 'Uninterrupted'].map((cell) => `|${cell}`.repeat(30)).join('|\n'),
  },
  async play() {
    const region = screen.getByRole('group', { name: 'Table' });
    await expect(region.scrollWidth).toBeGreaterThan(region.clientWidth);
    await expect(region.clientWidth).toBeLessThan(window.innerWidth);
  },
};

export const LongText: Story = longText({
  text: `# ${LONG_ENDING}\n\n- \`${LONG_WORD}\`\n\nThe loader`,
});
