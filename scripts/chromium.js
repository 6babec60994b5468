import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  // It opens no window around each page, which halves the work of a short test.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const INSTALL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser for tests, or undefined to let Playwright use its own download. */
export function findChromium() {
  if (process.env.FARWATCH_CHROMIUM) return process.env.FARWATCH_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...INSTALL_PLACES].find((path) => existsSync(path));
}
