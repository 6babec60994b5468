import type { Context } from '../../../http/context';
import { actorDirectory } from '../../actors/directory';
import { markingOf } from '../../actors/dossier';
import { techniqueCatalogue } from '../../actors/techniques';
import { termsOf } from '../question/terms';
import { dossierSource } from '../sources/dossierSources';
import { reportSources } from '../sources/reportSources';
import type { Sentence } from '../sources/source';
import { candidatesOn, weigh } from './candidates';
import { asksForAnActor, expectedAnswer } from './expectedAnswer';
import { isScrap, passagesIn, type Passage, type RankedPassage } from './passages';
import { termFinder } from './termFinder';

/** Of the best passage's score. */
const LEAST_SHARE = { anotherSource: 0.75, sameSource: 0.92 };
const MOST = { sources: 4, morePassages: 2 };

const overlaps = (a: Passage, b: Passage): boolean =>
  a.sentences.some((one) => b.sentences.some(({ text }) => text === one.text));

/** A table's row or a list's item needs the source's first sentence to say what it belongs to. */
function introductionTo({ source, sentences }: Passage): Passage[] {
  const isProse = (sentence: Sentence): boolean =>
    !isScrap(sentence) && !sentence.text.includes(' · ');
  const opening = source.sentences.find((one) => isProse(one) && !one.factAnchor);
  return opening && !sentences.some(isProse) ? [{ source, sentences: [opening] }] : [];
}

/** The best passage of each of the best sources, then more from the first. */
function choose(bySource: readonly (readonly RankedPassage[])[]): Passage[] {
  const ranked = bySource.toSorted((a, b) => (b[0]?.score ?? 0) - (a[0]?.score ?? 0));
  const [first = []] = ranked;
  const [best] = first;
  if (!best) return [];
  const chosen: Passage[] = [];
  const isNew = (passage: Passage): boolean => !chosen.some((other) => overlaps(passage, other));
  const take = (passages: readonly RankedPassage[], share: number): void => {
    const next = passages.find((one) => one.score >= best.score * share && isNew(one));
    if (next) chosen.push(next);
  };
  for (const passages of ranked)
    if (chosen.length < MOST.sources) take(passages, LEAST_SHARE.anotherSource);
  for (let more = 0; more < MOST.morePassages; more++) take(first, LEAST_SHARE.sameSource);
  return [...chosen, ...introductionTo(best).filter(isNew)];
}

/** The passages that answer an English question, from what the viewer may read. None if none does. */
export async function retrieve(context: Context, question: string): Promise<Passage[]> {
  const directory = context.viewer.ability.can('view', 'dossier')
    ? await actorDirectory(context.db)
    : null;
  const asked = await termsOf(question, directory);
  if (asked.length === 0) return [];
  const terms = await weigh(context, asked);
  const [reportIds, actorIds] = await Promise.all([
    candidatesOn(context, 'reports', terms),
    candidatesOn(context, 'actors', terms),
  ]);
  const sources = await reportSources(context, reportIds, terms);
  if (directory) {
    const techniques = await techniqueCatalogue(context.db);
    const actors = new Set([
      ...terms.flatMap(({ actor }) => actor ?? []),
      ...directory.inRows(actorIds),
    ]);
    for (const actor of actors) sources.push(dossierSource(actor, terms, directory, techniques));
  }

  const reading = {
    terms,
    find: termFinder(terms),
    expected: expectedAnswer(question),
    prefersDossiers: asksForAnActor(question),
  };
  const chosen = choose(sources.map((source) => passagesIn(source, reading)));
  return Promise.all(
    chosen.map(async (passage) => {
      const { source } = passage;
      return source.actor
        ? { ...passage, source: { ...source, tlp: await markingOf(context, source.actor) } }
        : passage;
    }),
  );
}
