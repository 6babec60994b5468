import './install.js';
import { ensureChromium } from './install-chromium.js';
import { buildApps, run } from './run.js';

await ensureChromium();
buildApps();
run(
  process.execPath,
  '--import=tsx',
  '--conditions=@farwatch/source',
  'apps/mock-api/bench/main.ts',
  ...process.argv.slice(2),
);
