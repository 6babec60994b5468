/** Runs of numbers with a word between each two: `1.1.1k` is `[1, 1, 1]`, `k`, `[]`. */
interface Version {
  readonly runs: readonly (readonly number[])[];
  readonly words: readonly string[];
  /** It ends in a wildcard, as `2.x` does. */
  readonly isOpen: boolean;
}

const PRE_RELEASES = new Map(
  Object.entries({ dev: -5, snapshot: -5, alpha: -4, beta: -3, milestone: -2, pre: -2, rc: -1 }),
);
const UPDATE_WORDS = 'p|sp|patch|u|update|h|hf|hotfix|cu|build';
const LATER = new RegExp(`^(?:${UPDATE_WORDS}|r|s|post)$`);
const UPDATE = new RegExp(
  String.raw`^(.*\d)[-_. ]?((?:${UPDATE_WORDS}|alpha|beta|rc)[-_. ]?\d+)$`,
  'i',
);
const COMMIT = /^(?=.*[a-f])[\da-f]{7,40}$/;
const FIRST_YEAR = 1990;
const MOST_REMEMBERED = 50_000;
const remembered = new Map<string, Version | null>();

/** `7.4p1` as a CPE name has it: the version `7.4` and the update `p1`. */
export function splitUpdate(text: string): [version: string, update?: string] {
  const [, version = text, update] = UPDATE.exec(text) ?? [];
  return [version, update];
}

function parse(written: string): Version | null {
  const whole = splitUpdate(written.trim().toLowerCase())
    .filter(Boolean)
    .map((part, at) => (at > 0 ? part?.replace(' ', '') : part))
    .join('-')
    .replace(/^v(?=\d)|[.-](?:final|release|ga)$/g, '');
  const text = whole.replace(/(?:\.[x*])+$/, '');
  if (!/^[\w.()+~-]+$/.test(text) || !/\d/.test(text) || COMMIT.test(text)) return null;
  const runs: number[][] = [[]];
  const words: string[] = [];
  for (const token of text.match(/\d+|[a-z]+/g) ?? []) {
    if (/\d/.test(token)) runs.at(-1)?.push(Number(token));
    else {
      words.push(token);
      runs.push([]);
    }
  }
  return { runs, words, isOpen: text !== whole };
}

function versionOf(text: string): Version | null {
  let version = remembered.get(text);
  if (version === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(text, (version = parse(text)));
  }
  return version;
}

const isLetterRelease = ({ words, runs }: Version, at: number): boolean =>
  at === words.length - 1 && runs[at + 1]?.length === 0 && /^z?[a-z]$/.test(words[at] ?? '');

/** Below zero before the plain release, above it after, and null when the word does not say. */
function stageAt(version: Version, at: number): number | null {
  const word = version.words[at];
  if (word === undefined) return 0;
  if (isLetterRelease(version, at) || LATER.test(word)) return 1;
  return PRE_RELEASES.get(word === 'a' ? 'alpha' : word === 'b' ? 'beta' : word) ?? null;
}

function compareWords(a: Version, b: Version, at: number): number | null {
  const [left = '', right = ''] = [a.words[at], b.words[at]];
  const [stageA, stageB] = [stageAt(a, at), stageAt(b, at)];
  if (left === right && stageA === stageB) return 0;
  if (stageA === null || stageB === null || a.runs[0]?.length === 0) return null;
  if (stageA !== stageB || stageA < 0) return Math.sign(stageA - stageB);
  if (isLetterRelease(a, at) && isLetterRelease(b, at)) return left < right ? -1 : 1;
  return null;
}

/** A product that is numbered both by year and by release, or by name, has no one order. */
function areOfOneScheme(a: Version, b: Version): boolean {
  const left = a.runs[0]?.[0];
  const right = b.runs[0]?.[0];
  if (left === undefined || right === undefined) return left === right;
  return left === 0 || right === 0 || left >= FIRST_YEAR === right >= FIRST_YEAR;
}

/** -1, 0 or 1, for versions as vendors write them. Null when they cannot be put in order. */
export function compareVersions(left: string, right: string): number | null {
  if (left === right) return 0;
  const a = versionOf(left);
  const b = versionOf(right);
  if (!a || !b || !areOfOneScheme(a, b)) return null;
  for (let at = 0; at < Math.max(a.runs.length, b.runs.length); at++) {
    const runA = a.runs[at] ?? [];
    const runB = b.runs[at] ?? [];
    const openA = a.isOpen && at === a.words.length ? runA.length : Infinity;
    const openB = b.isOpen && at === b.words.length ? runB.length : Infinity;
    for (let place = 0; place <= Math.max(runA.length, runB.length); place++) {
      if (place >= openA || place >= openB) return null;
      const difference = (runA[place] ?? 0) - (runB[place] ?? 0);
      if (difference !== 0) return Math.sign(difference);
    }
    const order = compareWords(a, b, at);
    if (order !== 0) return order;
  }
  return 0;
}
