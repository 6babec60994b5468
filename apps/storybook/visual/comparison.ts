import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { ROOT } from '../../../scripts/run.js';
import { acceptedCommit } from './acceptedCommit';
import type { Baselines } from './baselines';
import { buildCommit, builtIn } from './buildStorybook';
import { differencesBetween, type Environment } from './environment';
import type { Reference } from './judge';
import { Camera } from './shoot';
import { serveSite } from './site';

/** What this run's images are compared with. */
export interface Comparison {
  readonly description: string;
  /** Called once for each lane. Missing when there is nothing to compare with. */
  readonly reference?: (browser: Browser) => Reference;
  readonly close?: () => void;
}

async function withCommit(commit: string, description: string): Promise<Comparison> {
  console.log(`${description} Building it.`);
  const copy = mkdtempSync(join(tmpdir(), 'farwatch-accepted-'));
  process.once('exit', () => rmSync(copy, { recursive: true, force: true }));
  buildCommit(ROOT, commit, copy);
  const site = await serveSite(builtIn(copy));
  return {
    description,
    close: site.close,
    reference(browser) {
      const camera = new Camera(browser, site, false);
      return {
        refresh: () => camera.discardPage(),
        async imagesOf(take) {
          if (!site.stories.some(({ id }) => id === take.story.id)) return new Map();
          const first = await camera.shoot(take);
          return (first.problems.length > 0 ? await camera.shoot(take) : first).images;
        },
      };
    },
  };
}

/** The baselines where they were drawn as here. Otherwise their commit, drawn by this browser. */
export async function chooseComparison(
  baselines: Baselines,
  here: Environment,
): Promise<Comparison> {
  const differences = differencesBetween(baselines.environment() ?? here, here);
  if (differences.length === 0)
    return { description: 'Compared with the baselines.', reference: () => baselines };

  const why = `The baselines were drawn elsewhere (${differences.join('; ')}).`;
  const accepted = acceptedCommit(ROOT, baselines.note);
  if ('whyUnknown' in accepted) {
    const cause = `The commit that accepted them cannot be found: ${accepted.whyUnknown}.`;
    return { description: `NO IMAGES WERE COMPARED. ${why} ${cause}` };
  }
  const name = accepted.commit.slice(0, 10);
  if (accepted.isCheckedOut)
    return {
      description: `${why} The code is that of ${name}, which accepted them, so no image can differ.`,
    };
  return withCommit(accepted.commit, `${why} Compared with ${name}, which accepted them.`);
}
