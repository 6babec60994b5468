import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/run.js';
import { launch } from '../browser/launch';
import { Baselines, MOST_BYTES } from './baselines';
import { buildStorybook, builtIn } from './buildStorybook';
import { chooseComparison, type Comparison } from './comparison';
import { differencesBetween, environmentOf } from './environment';
import { readOptions } from './options';
import { writeReport } from './report';
import { runTakes } from './runTakes';
import { imageNames, takesOf } from './shoot';
import { serveSite } from './site';

const REPORT = join(import.meta.dirname, '../test-results/visual');

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const { filters, accept, built, baselines: baselinesFolder } = readOptions();
if (!built) buildStorybook(ROOT);
const site = await serveSite(built ?? builtIn(ROOT));
const isChosen = (id: string): boolean =>
  filters.length === 0 || filters.some((filter) => id.includes(filter.toLowerCase()));
const stories = site.stories.filter(({ id }) => isChosen(id));
if (stories.length === 0) refuse(`No story's id contains ${filters.join(' or ')}.`);

const browser = await launch();
const baselines = new Baselines(baselinesFolder);
const here = await environmentOf(browser);
const isElsewhere = differencesBetween(baselines.environment() ?? here, here).length > 0;
if (accept && isElsewhere && filters.length > 0)
  refuse('The baselines were drawn by another browser or system. Accept all stories, or none.');

const comparison: Comparison =
  accept && isElsewhere
    ? {
        description: 'Drew every baseline anew.',
        reference: () => ({ imagesOf: async () => new Map() }),
      }
    : await chooseComparison(baselines, here);
const takes = stories.flatMap(takesOf);
const verdicts = await runTakes(browser, site, takes, comparison);
await browser.close();
comparison.close?.();
site.close();

const failed = verdicts.filter(({ problems }) => problems.length > 0);
const changes = verdicts.flatMap((verdict) => verdict.changes);
const added = changes.filter(({ before }) => !before).map(({ name }) => name);
const wanted = new Set(takes.flatMap(imageNames));
const obsolete = baselines
  .names()
  .filter((name) => isChosen(name.replace(/\.\w+$/, '')) && !wanted.has(name));
const summary = [
  comparison.description,
  `${stories.length} stories, ${failed.length} failed. ${wanted.size} images: ` +
    `${changes.length - added.length} changed, ${added.length} new, ${obsolete.length} without a story.`,
];
rmSync(REPORT, { recursive: true, force: true });
console.log(`\n${summary.join('\n')}\nReport: ${writeReport(REPORT, summary, verdicts)}`);

if (failed.length > 0)
  refuse(accept ? 'Nothing was accepted, since stories failed.' : 'Stories failed.');
if (accept) {
  await Promise.all(changes.map(({ name, after }) => baselines.write(name, after)));
  for (const name of obsolete) baselines.remove(name);
  baselines.seal(here);
  console.log('Accepted. Commit the baselines together with the change that they show.');
} else if (changes.length + obsolete.length > 0) {
  refuse('If these changes are meant, run `npm run test:visual:accept`.');
}
const size = `The baselines take ${(baselines.bytes() / 1e6).toFixed(1)} MB`;
if (baselines.bytes() > MOST_BYTES) refuse(`${size}, and may take ${MOST_BYTES / 1e6}.`);
console.log(`${size}.`);
