import { run } from '../../scripts/run.js';

if (!process.env.CHROMATIC_PROJECT_TOKEN) {
  console.log('Nothing was sent to Chromatic, since CHROMATIC_PROJECT_TOKEN is not set.');
  process.exit(0);
}
run('npm', 'run', 'build:storybook');
const build = '--storybook-build-dir=apps/storybook/storybook-static';
run('npx', 'chromatic', build, ...process.argv.slice(2));
