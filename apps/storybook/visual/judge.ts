import { createHash } from 'node:crypto';
import { differenceOf, type Difference } from './images';
import { imageNames, type Camera, type Images, type Take } from './shoot';

const MOST_ATTEMPTS = 3;

export interface Change {
  readonly name: string;
  /** Missing for a new story. */
  readonly before?: Buffer;
  readonly after: Buffer;
  readonly difference?: Difference;
}

export interface Verdict {
  readonly take: Take;
  readonly problems: readonly string[];
  readonly changes: readonly Change[];
  /** Why the first attempt failed, when a later one passed. */
  readonly unsteadiness?: string;
}

/** Where the images to compare with come from. */
export interface Reference {
  imagesOf(take: Take): Promise<Images>;
  /** Called before another attempt. */
  refresh?(): Promise<void>;
}

async function attempt(take: Take, camera: Camera, reference?: Reference): Promise<Verdict> {
  const expected = await reference?.imagesOf(take);
  const { images, problems } = await camera.shoot(take, expected);
  const changes: Change[] = [];
  for (const name of expected ? imageNames(take) : []) {
    const [before, after] = [expected?.get(name), images.get(name)];
    if (!after || before === after) continue;
    const difference = before && (await differenceOf(before, after));
    if (difference !== null) changes.push({ name, before, after, difference });
  }
  return { take, problems, changes };
}

function faultsOf({ problems, changes }: Verdict): string {
  const differences = changes.map(({ name, after, difference }) =>
    difference
      ? `${name} differs in ${difference.pixels} pixels`
      : `${name} is new, as ${createHash('sha256').update(after).digest('hex')}`,
  );
  return [...problems, ...differences].join('\n');
}

/**
 * A take that fails is tried again on a fresh page, until it passes or fails twice in the same
 * way. So is a new one, lest a chance image become its baseline. Without a reference, only its
 * play function and axe can fail it.
 */
export async function judge(take: Take, camera: Camera, reference?: Reference): Promise<Verdict> {
  const seen: string[] = [];
  for (;;) {
    const verdict = await attempt(take, camera, reference);
    const faults = faultsOf(verdict);
    if (!faults) return { ...verdict, unsteadiness: seen[0] };
    if (seen.includes(faults) || seen.push(faults) === MOST_ATTEMPTS) return verdict;
    await camera.discardPage();
    await reference?.refresh?.();
  }
}
