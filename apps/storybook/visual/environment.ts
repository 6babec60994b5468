import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import type { Browser } from 'playwright';
import sharp from 'sharp';
import { findChromium } from '../../../scripts/chromium.js';
import { PLACE } from '../browser/launch';

/** What decides a story's pixels, besides the code. */
export interface Environment {
  readonly browser: string;
  readonly system: string;
  /** A digest of the installed fonts, which draw what the bundled ones lack. */
  readonly fonts: string;
  /** A digest of a test card, for whatever else differs. */
  readonly rendering: string;
}

const TEST_CARD = ['sans-serif', 'serif', 'monospace', 'system-ui']
  .map(
    (family) => `<p style="font: 15px ${family}; border: 1px solid; border-radius: 9px;
      box-shadow: 0 8px 24px #0008">Farwatch 0123 <b>bold</b> <i>Ωж</i> שלום مرحبا 脅威 위협 → ✓ ⌘ 🔒`,
  )
  .join('');

function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

export async function environmentOf(browser: Browser): Promise<Environment> {
  const page = await browser.newPage(PLACE);
  await page.setContent(TEST_CARD);
  const card = await sharp(await page.screenshot())
    .raw()
    .toBuffer();
  await page.close();
  const { stdout } = spawnSync('fc-list', [':', 'fullname', 'fontversion'], { encoding: 'utf8' });
  // The shell, which is also Playwright's own download, is another build with the same version.
  const isShell = findChromium()?.includes('headless') ?? true;
  return {
    browser: `Chromium ${browser.version()}${isShell ? ', headless shell' : ''}`,
    system: `${process.platform} ${process.arch}`,
    fonts: digestOf((stdout ?? '').split('\n').sort().join()),
    rendering: digestOf(card),
  };
}

export function differencesBetween(accepted: Environment, here: Environment): string[] {
  return (Object.keys(here) as (keyof Environment)[])
    .filter((key) => accepted[key] !== here[key])
    .map((key) => `${key}: ${here[key]} here, ${accepted[key]} in the baselines`);
}
