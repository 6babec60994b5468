import type { Sentence, Source } from '../sources/source';
import type { WeighedTerm } from './candidates';
import { Evidence } from './evidence';
import type { ExpectedAnswer } from './expectedAnswer';
import type { Found } from './termFinder';

export interface Passage {
  readonly source: Source;
  /** Neighbours, in the source's order. */
  readonly sentences: readonly Sentence[];
}

export interface RankedPassage extends Passage {
  readonly score: number;
}

export interface Reading {
  readonly terms: readonly WeighedTerm[];
  readonly find: (text: string) => Found;
  readonly expected: ExpectedAnswer | null;
  readonly prefersDossiers: boolean;
}

const LONGEST = { sentences: 3, characters: 700, listItems: 8 };
/** Shares of the question's weight. A passage under either is about something else. */
const LEAST = { ofAll: 0.58, besidesNames: 0.55 };
/** A weight counted as found, so that one light word missing declines nothing. */
const BENEFIT_OF_DOUBT = 1.5;
/** A name that a source has only in passing, far from the passage, earns less than this. */
const LEAST_FOR_A_NAME = 0.3;
const WORTH = {
  ownWords: 0.3,
  title: 0.25,
  frequency: 0.3,
  expected: 0.12,
  dossier: 0.2,
  opening: 0.06,
  extraSentence: -0.03,
  scrap: -0.25,
};

/** A caption, a question, a link's title or a fragment says little by itself. */
export function isScrap({ text, factAnchor }: Sentence): boolean {
  if (factAnchor) return false;
  const isRow = text.includes(' · ');
  const isWhole = /[.!:。]["”’)]?(?: ?\[+\w{1,3}\]+)*$/.test(text);
  return text.split(' ').length < 5 || /^(?:Fig(?:ure)?|Table)\b/.test(text) || !(isWhole || isRow);
}

/** A sentence that ends in a colon is no answer without what follows. */
function completed(sentences: readonly Sentence[], start: number, end: number): Sentence[] {
  const run = sentences.slice(start, end);
  if (!run.at(-1)?.text.endsWith(':')) return run;
  let length = 0;
  for (const next of sentences.slice(end, end + LONGEST.listItems)) {
    length += next.text.length;
    if (next.section !== run[0]?.section || length > LONGEST.characters) break;
    run.push(next);
  }
  return run;
}

function shareOf(terms: readonly WeighedTerm[], found: Found): number {
  const held = terms.reduce((sum, { weight }, term) => sum + weight * (found[term] ?? 0), 0);
  return held / terms.reduce((sum, { weight }) => sum + weight, 0);
}

/** Naming the right thing is not enough: a passage must also speak of what is asked about it. */
function shareBesidesNames(terms: readonly WeighedTerm[], found: Found): number {
  let [held, all] = [BENEFIT_OF_DOUBT, BENEFIT_OF_DOUBT];
  for (const [term, { kind, weight }] of terms.entries()) {
    if (kind === 'word') [held, all] = [held + weight * (found[term] ?? 0), all + weight];
  }
  return held / all;
}

function hasExpected(text: string, { find, expected }: Reading): boolean {
  if (!expected) return false;
  const counted = expected.counted && find(expected.counted);
  return [...text.matchAll(expected.pattern)].some(
    ([, following = '']) =>
      !counted || find(following).some((strength, term) => strength > 0 && counted[term] === 1),
  );
}

function aboutnessOf(source: Source, evidence: Evidence, terms: readonly WeighedTerm[]): number {
  const { inTitle, mentions } = evidence;
  const frequencies = mentions.map((count, term) =>
    source.askedNames?.length && inTitle[term]
      ? 1
      : count / (count + 1 + source.sentences.length / 50),
  );
  return WORTH.title * shareOf(terms, inTitle) + WORTH.frequency * shareOf(terms, frequencies);
}

/** Every run of sentences that covers enough of the question, best first. */
export function passagesIn(source: Source, reading: Reading): RankedPassage[] {
  const { terms, find, expected } = reading;
  const { sentences } = source;
  const evidence = new Evidence(source, terms, find);
  if (!evidence.hasEveryName) return [];
  const aboutness =
    aboutnessOf(source, evidence, terms) +
    (reading.prefersDossiers && source.actor ? WORTH.dossier : 0);
  // "Tell me about X" is best answered at some length, from the start.
  const isOverview = terms.every(({ kind }) => kind !== 'word');

  const passages: RankedPassage[] = [];
  for (const [start, first] of sentences.entries()) {
    if (start > 0 && !evidence.within(start, start + 1).some(Boolean)) continue;
    for (let end = start + 1; end <= start + LONGEST.sentences; end++) {
      if (sentences[end - 1]?.section !== first.section) break;
      const found = evidence.around(start, end);
      const coverage = shareOf(terms, found);
      if (coverage < LEAST.ofAll || shareBesidesNames(terms, found) < LEAST.besidesNames) continue;
      if (terms.some(({ kind }, term) => kind !== 'word' && (found[term] ?? 0) < LEAST_FOR_A_NAME))
        continue;

      const run = sentences.slice(start, end);
      const text = run.map((sentence) => sentence.text).join(' ');
      if (run.length > 1 && text.length > LONGEST.characters) break;
      if (run.every(isScrap) && terms.every(({ kind }) => kind === 'word')) continue;
      const isAsExpected = hasExpected(text, reading);
      if (expected?.isRequired && !isAsExpected) continue;
      const score =
        coverage +
        aboutness +
        WORTH.ownWords * shareOf(terms, evidence.within(start, end)) +
        WORTH.expected * Number(isAsExpected) +
        (WORTH.opening * (isOverview ? 2 : 1)) / (1 + start / 4) +
        WORTH.extraSentence * (run.length - 1) * (isOverview ? -0.5 : 1) +
        WORTH.scrap * (run.filter(isScrap).length / run.length);
      passages.push({ source, sentences: completed(sentences, start, end), score });
    }
  }
  return passages.sort((a, b) => b.score - a.score);
}
