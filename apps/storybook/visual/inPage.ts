// These functions are sent to the story's page as text, so each must stand alone.
import type Axe from 'axe-core';
import type { Channel } from 'storybook/internal/channels';

declare global {
  var __STORYBOOK_ADDONS_CHANNEL__: Channel;
  var __STORYBOOK_PREVIEW__: { ready(): Promise<void> };
  var axe: typeof Axe;
}

export async function prepare(locale: string): Promise<void> {
  document.documentElement.dataset.underTest = '';
  document.head.appendChild(document.createElement('style')).textContent = `*, ::before, ::after {
    animation: none !important;
    transition: none !important;
    caret-color: transparent !important;
    -webkit-font-smoothing: none !important;
  }`;
  // The browser's own mouse rests in a corner and reports after each layout. That would end a play
  // function's hover, or not, by chance.
  for (const type of ['pointerover', 'pointerout', 'pointermove'])
    addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
  await __STORYBOOK_PREVIEW__.ready();
  // The `system` theme follows a media query, which can change without a new render.
  const globals = { theme: 'system', locale, a11y: { manual: true } };
  __STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals });
  // All of them now, so that no play function measures text in a stand-in font.
  await Promise.all([...document.fonts].map((font) => font.load()));
}

/** Renders a story and runs its play function. Resolves to what went wrong. */
export function playStory(storyId: string): Promise<string[]> {
  const channel = __STORYBOOK_ADDONS_CHANNEL__;
  pageRest.release();
  // React Aria remembers whether keys or a pointer were last used, and draws focus accordingly.
  document.dispatchEvent(new KeyboardEvent('keyup', { key: 'Tab' }));
  getSelection()?.removeAllRanges();
  scrollTo(0, 0);

  return new Promise((resolve) => {
    const problems = new Set<string>();
    const note = (error: { message?: string; description?: string }): void =>
      // Testing Library appends the whole document to its messages.
      void problems.add(
        String(error.message ?? error.description).replace(/\s*Ignored nodes:.*/s, ''),
      );
    const finish = (): void => {
      for (const [event, listener] of listeners) channel.off(event, listener);
      resolve([...problems]);
    };
    const listeners = Object.entries({
      playFunctionThrewException: note,
      storyThrewException: note,
      storyErrored: note,
      storyMissing() {
        problems.add('The story could not be loaded.');
        finish();
      },
      storyFinished({ status }: { status: string }) {
        if (status !== 'success' && problems.size === 0) problems.add('The story failed.');
        finish();
      },
    });
    for (const [event, listener] of listeners) channel.on(event, listener);
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** As in `dark he-IL`. */
export function appearance(): string {
  const root = document.querySelector<HTMLElement>('#storybook-root [data-theme]');
  return root ? `${getComputedStyle(root).colorScheme} ${root.lang}` : 'nothing';
}

/** How far down the page anything is drawn, overlays included. */
export function contentHeight(): number {
  const canvas = document.querySelector('[data-story-canvas]');
  if (!canvas) return innerHeight;
  const drawn = [...document.querySelectorAll('#storybook-root *')].filter(
    (element) => !element.contains(canvas),
  );
  const text = new Range();
  text.selectNodeContents(canvas);
  const bottoms = [text, ...drawn].map((one) => one.getBoundingClientRect().bottom + scrollY);
  const lowest = bottoms.reduce((a, b) => Math.max(a, b));
  return Math.ceil(Math.min(lowest + 16, document.documentElement.scrollHeight));
}

/** Says what makes the page, the portal's region for it, or a dialog scroll sideways. */
export function sidewaysOverflow(): string[] {
  const pages = [
    document.documentElement,
    ...document.querySelectorAll('[data-page], [role$=dialog]'),
  ];
  return pages
    .filter((page) => page.scrollWidth > page.clientWidth)
    .map((page) => {
      const spills = (element: Element): boolean =>
        element.clientWidth > 0 &&
        element.scrollWidth > element.clientWidth &&
        getComputedStyle(element).overflowX === 'visible';
      const innermost = [...page.querySelectorAll('*')]
        .filter(spills)
        .find((element) => ![...element.querySelectorAll('*')].some(spills));
      const excess = page.scrollWidth - page.clientWidth;
      const place = (innermost ?? page).outerHTML.slice(0, 300);
      return `At ${innerWidth} px the page overflows sideways by ${excess} px, in ${place}`;
    });
}

export async function violations(options: Axe.RunOptions): Promise<string[]> {
  const context = { include: ['body'], exclude: ['.sb-wrapper', '#storybook-docs'] };
  const found = await axe.run(context, { ...options, resultTypes: ['violations'] });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}
