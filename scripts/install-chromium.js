import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { attempt } from './run.js';

/** Uses the system's Chromium or Chrome when there is one. Otherwise it installs one. */
export async function ensureChromium() {
  const { chromium } = await import('playwright');
  if (findChromium() || existsSync(chromium.executablePath())) return;
  console.log('Installing Chromium for the browser tests.');
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const fromApt = () =>
    attempt('apt-get', 'update') &&
    attempt('apt-get', 'install', '-y', '--no-install-recommends', 'chromium-headless-shell');
  if (canUseApt && fromApt() && findChromium()) return;
  if (attempt('npx', 'playwright', 'install', 'chromium')) return;
  console.error(
    'Chromium could not be installed. Install it, or name a browser in FARWATCH_CHROMIUM.',
  );
  process.exit(1);
}
