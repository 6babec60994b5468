import './install.js';
import { ensureChromium } from './install-chromium.js';
import { buildApps, run } from './run.js';

await ensureChromium();
// The command's tests and the browser tests run what is built.
buildApps();
run('npx', 'turbo', 'run', 'test', '--concurrency=1', ...process.argv.slice(2));
