import type { Span } from '../text';

// An anchor holds digests of short runs of a passage's letters, so that a restricted text never
// enters the browser's history, and typesetting (punctuation, defanging, footnotes) cannot lose it.

const RUN_LENGTH = 10;
const MOST_RUNS = 16;
const DIGEST_LENGTH = 5;
const ANCHOR = /^passage-(\d{1,5})-((?:[\da-z]{5}){1,16})$/;

interface Letters {
  readonly codes: number[];
  readonly offsets: number[];
}

function lettersOf(text: string): Letters {
  const letters: Letters = { codes: [], offsets: [] };
  const blanked = text.replace(/\b(?:h(?:tt|xx)p|f[tx]p)s?(?=\[?:)|\[\d{1,3}\]/gi, (noise) =>
    ' '.repeat(noise.length),
  );
  for (const { 0: word, index } of blanked.matchAll(/[\p{L}\p{N}]+/gu)) {
    for (let at = 0; at < word.length; at++) {
      letters.codes.push(word.charCodeAt(at));
      letters.offsets.push(index + at);
    }
  }
  return letters;
}

function digestAt(codes: readonly number[], start: number, length: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < start + length; at++)
    hash = Math.imul(hash ^ (codes[at] ?? 0), 0x01000193);
  return (hash >>> 0) % 36 ** DIGEST_LENGTH;
}

/** Evenly spaced, from the first letter to the last. */
function runStarts(length: number): number[] {
  const count = Math.min(MOST_RUNS, Math.ceil(length / (RUN_LENGTH / 2)));
  const last = Math.max(0, length - RUN_LENGTH);
  return Array.from({ length: count }, (_, run) => Math.round((last * run) / (count - 1 || 1)));
}

export function passageAnchor(passage: string): string {
  const { codes } = lettersOf(passage);
  const digests = runStarts(codes.length).map((start) =>
    digestAt(codes, start, Math.min(RUN_LENGTH, codes.length))
      .toString(36)
      .padStart(DIGEST_LENGTH, '0'),
  );
  return codes.length === 0 ? '' : `passage-${codes.length}-${digests.join('')}`;
}

/** Where the anchor's passage stands in a text. Null unless at least half of it is there. */
export function findPassage(text: string, anchor: string): Span | null {
  const [, written, digests] = ANCHOR.exec(anchor) ?? [];
  if (!written || !digests) return null;
  const length = Number(written);
  const runLength = Math.min(RUN_LENGTH, length);
  const runs = runStarts(length).map((start, run) => ({
    start,
    digest: Number.parseInt(digests.slice(run * DIGEST_LENGTH, (run + 1) * DIGEST_LENGTH), 36),
    places: [] as number[],
  }));
  const { codes, offsets } = lettersOf(text);
  for (let at = 0; at + runLength <= codes.length; at++) {
    const digest = digestAt(codes, at, runLength);
    for (const run of runs)
      if (run.digest === digest && run.places.length < 200) run.places.push(at);
  }

  // The page may show more than the passage has, such as a link's address.
  const slack = length + 100;
  let best = { count: 0, drift: 0, first: 0, last: 0 };
  for (const [index, opening] of runs.entries()) {
    for (const first of opening.places) {
      const chain = { count: 1, drift: 0, first, last: first };
      let previous = opening;
      for (const run of runs.slice(index + 1)) {
        const due = chain.last + run.start - previous.start;
        const [place] = run.places
          .filter((one) => one >= chain.last && one <= due + slack)
          .sort((a, b) => Math.abs(a - due) - Math.abs(b - due));
        if (place === undefined) continue;
        chain.count++;
        chain.drift += Math.abs(place - due);
        [chain.last, previous] = [place, run];
      }
      if (chain.count > best.count || (chain.count === best.count && chain.drift < best.drift))
        best = chain;
    }
  }
  if (best.count === 0 || best.count * 2 < runs.length) return null;
  return { start: offsets[best.first] ?? 0, end: (offsets[best.last + runLength - 1] ?? 0) + 1 };
}

/** Opens a dossier at one of its fields, or at one of its tools. */
export function factAnchor(field: string, item?: string): string {
  return item === undefined ? `fact-${field}` : `fact-${field}-${passageAnchor(item)}`;
}
