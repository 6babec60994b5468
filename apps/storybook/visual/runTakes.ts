import { availableParallelism } from 'node:os';
import type { Browser } from 'playwright';
import type { Comparison } from './comparison';
import { judge, type Verdict } from './judge';
import { Camera, type Take } from './shoot';
import type { Site } from './site';

// A lane mostly waits for frames, so there is one more than there are processors.
const LANES = Math.min(availableParallelism() + 1, 8);

/** Screens come last, since their service worker would slow the widgets that shared its page. */
const groupOf = ({ story, setting }: Take): string => `${story.tags.includes('screen')} ${setting}`;

function tell({ take, problems, changes, unsteadiness }: Verdict): void {
  const indented = (text: string): string => text.slice(0, 800).replace(/^/gm, '    ');
  const name = `${take.story.id} (${take.setting})`;
  if (problems.length > 0) console.log(`FAILED   ${name}\n${problems.map(indented).join('\n')}`);
  if (unsteadiness) console.log(`RETRIED  ${name}, which first gave:\n${indented(unsteadiness)}`);
  for (const { name, difference } of changes)
    if (difference) console.log(`CHANGED  ${name}: ${difference.pixels} pixels`);
}

export async function runTakes(
  browser: Browser,
  site: Site,
  takes: readonly Take[],
  comparison: Comparison,
): Promise<Verdict[]> {
  const waiting = takes.toSorted((a, b) => groupOf(a).localeCompare(groupOf(b)));
  const verdicts: Verdict[] = [];
  async function lane(): Promise<void> {
    const camera = new Camera(browser, site, true);
    const reference = comparison.reference?.(browser);
    for (let take; (take = waiting.shift());) {
      const verdict = await judge(take, camera, reference);
      tell(verdict);
      if (verdicts.push(verdict) % 100 === 0) console.log(`${verdicts.length} of ${takes.length}`);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  return verdicts;
}
