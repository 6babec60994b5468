import type { RunOptions } from 'axe-core';
import type { Browser } from 'playwright';
import { PHONE } from '../browser/launch';
import { differenceOf } from './images';
import type { Site, Story } from './site';
import { Stage, USUAL, type Setting } from './stage';

const SETTINGS = {
  usual: USUAL,
  hebrew: { ...USUAL, locale: 'he-IL' },
  phone: { ...USUAL, viewport: PHONE },
} satisfies Record<string, Setting>;

/** A widget alone has no landmarks around it. The portal's own tests check those. */
const ALL_RULES: RunOptions = { rules: { region: { enabled: false } } };
/** Only colours differ between the themes. */
const COLOUR_RULES: RunOptions = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Long texts and many items must fit a phone as well. */
const CROWDED = /--.*\b(long|many)\b/;

/** One rendering of a story. The usual one gives two images, light and dark. */
export interface Take {
  readonly story: Story;
  readonly setting: keyof typeof SETTINGS;
}

/** By name, such as `primitives-button--pending.dark`. */
export type Images = ReadonlyMap<string, Buffer>;

export interface Shot {
  readonly images: Images;
  readonly problems: readonly string[];
}

export function takesOf(story: Story): Take[] {
  const others = story.tags.includes('every-view') ? (['hebrew', 'phone'] as const) : [];
  return (['usual', ...others] as const).map((setting) => ({ story, setting }));
}

export function imageNames({ story, setting }: Take): string[] {
  return (setting === 'usual' ? ['light', 'dark'] : [setting]).map((view) => `${story.id}.${view}`);
}

/** Shoots one take after another, and keeps its page for as long as it can. */
export class Camera {
  private open?: { stage: Stage; setting: Take['setting'] };

  constructor(
    private readonly browser: Browser,
    private readonly site: Site,
    private readonly looksForFaults: boolean,
  ) {}

  /** A frame that is already as `expected` needs no second one to show that it is steady. */
  async shoot(take: Take, expected: Images = new Map()): Promise<Shot> {
    const images = new Map<string, Buffer>();
    const problems: string[] = [];
    try {
      const stage = await this.stageFor(take);
      problems.push(...(await stage.play(take.story.id)));
      for (const name of problems.length > 0 ? [] : imageNames(take)) {
        const isDark = name.endsWith('.dark');
        if (isDark) await stage.darken();
        const [frame, baseline] = [await stage.frame(), expected.get(name)];
        const isExpected = baseline && !(await differenceOf(baseline, frame));
        images.set(name, isExpected ? baseline : await stage.steadyFrame(frame));
        if (!this.looksForFaults) continue;
        const found = await stage.violations(isDark ? COLOUR_RULES : ALL_RULES);
        problems.push(...found.map((text) => `axe, ${isDark ? 'dark' : 'light'} theme, ${text}`));
      }
      if (this.looksForFaults) problems.push(...(await stage.overflow()));
      if (this.looksForFaults && CROWDED.test(take.story.id)) {
        await stage.narrowToPhone();
        problems.push(...(await stage.overflow()));
      }
    } catch (error) {
      problems.push(error instanceof Error ? error.message : String(error));
    }
    if (problems.length > 0) await this.discardPage();
    return { images, problems };
  }

  async discardPage(): Promise<void> {
    await this.open?.stage.close();
    this.open = undefined;
  }

  private async stageFor({ setting }: Take): Promise<Stage> {
    if (this.open?.setting !== setting) await this.discardPage();
    this.open ??= { setting, stage: await Stage.open(this.browser, this.site, SETTINGS[setting]) };
    return this.open.stage;
  }
}
