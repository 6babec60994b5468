import { join } from 'node:path';
import { chromium, type Browser } from 'playwright';
import { findChromium } from '../../../scripts/chromium.js';

/** These make the same page give the same pixels, on any processor and in any order of painting. */
const STEADY_RENDERING = [
  '--disable-gpu',
  '--disable-lcd-text',
  '--disable-font-subpixel-positioning',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--disable-smooth-scrolling',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
];

export const DESKTOP = { width: 1200, height: 900 };
export const PHONE = { width: 390, height: 844 };
export const PLACE = { locale: 'en-US', timezoneId: 'UTC', viewport: DESKTOP };

export function launch(): Promise<Browser> {
  const env = { ...process.env, FONTCONFIG_FILE: join(import.meta.dirname, 'unsmoothedText.conf') };
  return chromium.launch({ executablePath: findChromium(), args: STEADY_RENDERING, env });
}
