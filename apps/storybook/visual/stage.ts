import { isDeepStrictEqual } from 'node:util';
import axe from 'axe-core';
import type { Browser, CDPSession, Page } from 'playwright';
import { DESKTOP, PHONE, PLACE } from '../browser/launch';
import { watchRest } from '../browser/watchRest';
import {
  appearance,
  contentHeight,
  playStory,
  prepare,
  sidewaysOverflow,
  violations,
} from './inPage';
import type { Site } from './site';

const TALLEST = 1600;
const PLAY_PATIENCE_MS = 90_000;
const MOST_FRAMES = 8;

export interface Setting {
  readonly locale: string;
  readonly viewport: { readonly width: number; readonly height: number };
}

export const USUAL: Setting = { locale: 'en-US', viewport: DESKTOP };

/** One open page of Storybook, on which story follows story without a reload. */
export class Stage {
  private uncaught: string[] = [];

  private constructor(
    private readonly page: Page,
    private readonly devTools: CDPSession,
    private readonly rest: () => Promise<void>,
    private readonly setting: Setting,
  ) {
    page.on('pageerror', (error) => this.uncaught.push(`Uncaught: ${error.message}`));
  }

  static async open(browser: Browser, site: Site, setting: Setting): Promise<Stage> {
    const page = await browser.newPage({
      ...PLACE,
      viewport: setting.viewport,
      // Told this, Storybook does not wait for animations after each story.
      userAgent: `Mozilla/5.0 (X11; Linux x86_64) Chrome/${browser.version()} StorybookTestRunner`,
    });
    const rest = await watchRest(page);
    await page.goto(`${site.url}iframe.html`);
    await page.waitForFunction(() => '__STORYBOOK_PREVIEW__' in window);
    await page.evaluate(prepare, setting.locale);
    await page.evaluate(axe.source);
    return new Stage(page, await page.context().newCDPSession(page), rest, setting);
  }

  /** Shows a story in the light theme, to the end of its play function. Gives what went wrong. */
  async play(storyId: string): Promise<string[]> {
    const { page, setting } = this;
    if (!isDeepStrictEqual(page.viewportSize(), setting.viewport))
      await page.setViewportSize(setting.viewport);
    await page.emulateMedia({ colorScheme: 'light' });
    this.uncaught = [];
    const timer = setTimeout(() => void this.close(), PLAY_PATIENCE_MS);
    const problems = await page.evaluate(playStory, storyId).finally(() => clearTimeout(timer));
    await this.rest();
    if (problems.length === 0) await this.expectAppearance('light');

    const height = Math.min(await page.evaluate(contentHeight), TALLEST);
    if (height > setting.viewport.height) {
      await page.setViewportSize({ ...setting.viewport, height });
      await this.rest();
    }
    return [...problems, ...this.uncaught];
  }

  async darken(): Promise<void> {
    await this.page.emulateMedia({ colorScheme: 'dark' });
    await this.rest();
    await this.expectAppearance('dark');
  }

  violations(options: axe.RunOptions): Promise<string[]> {
    return this.page.evaluate(violations, options);
  }

  overflow(): Promise<string[]> {
    return this.page.evaluate(sidewaysOverflow);
  }

  async narrowToPhone(): Promise<void> {
    await this.page.setViewportSize(PHONE);
    await this.rest();
  }

  /** A PNG of the page down to the end of its content. */
  async frame(): Promise<Buffer> {
    const { width, height } = this.page.viewportSize() ?? DESKTOP;
    const content = await this.page.evaluate(contentHeight);
    const { cssVisualViewport: view } = await this.devTools.send('Page.getLayoutMetrics');
    const { data } = await this.devTools.send('Page.captureScreenshot', {
      optimizeForSpeed: true,
      clip: { x: view.pageX, y: view.pageY, width, height: Math.min(content, height), scale: 1 },
    });
    return Buffer.from(data, 'base64');
  }

  /** The first frame, from `last` on, that the next one repeats. */
  async steadyFrame(last: Buffer): Promise<Buffer> {
    for (let count = 0; count < MOST_FRAMES; count++) {
      await this.rest();
      const next = await this.frame();
      if (next.equals(last)) return next;
      last = next;
    }
    throw new Error('No two frames in a row were the same.');
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  /** A switch that did nothing would leave a theme or a language untested, and nobody told. */
  private async expectAppearance(theme: 'light' | 'dark'): Promise<void> {
    const [wanted, shown] = [
      `${theme} ${this.setting.locale}`,
      await this.page.evaluate(appearance),
    ];
    if (shown !== wanted) throw new Error(`The page should be ${wanted}, but shows ${shown}.`);
  }
}
