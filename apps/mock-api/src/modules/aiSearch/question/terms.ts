import { fold, parseCveId, type Indicator } from '@farwatch/domain';
import type { Actor, ActorDirectory } from '../../actors/directory';
import { stemsOf } from './stems';
import { synonymsOf, type Wording } from './thesaurus';
import { tokensOf, type Token } from './tokens';
import { isFraming, isStopWord } from './vocabulary';

/** One thing that a question asks about. */
export interface Term {
  /** An `identifier` must be found to the letter, and a `name` must be in the source. */
  readonly kind: 'identifier' | 'name' | 'word';
  /** As asked first. */
  readonly wordings: readonly Wording[];
  /** How much a passage that lacks it is in doubt, up to 1. */
  readonly importance: number;
  readonly actor?: Actor;
  readonly indicator?: Indicator;
}

const LONGEST_PHRASE = 4;
const MOST_TERMS = 24;
const IMPORTANCE = { noun: 1, other: 0.55, framing: 0.3 };
/** "Which sectors…" is answered by naming some, without the word itself. */
const CATEGORIES = new Set(
  stemsOf(`sector industry country region language tool malware product version software family
vulnerability cve flaw technique method protocol platform browser format agency service government`),
);

const textOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(' ');
const exactly = (text: string): Wording => ({ text, strength: 1 });
const capitalised = (text: string): string =>
  text.replace(/(?<=^| )\p{Ll}/gu, (l) => l.toUpperCase());

function actorTerm(
  run: readonly Token[],
  isAlone: boolean,
  directory: ActorDirectory,
): Term | null {
  const text = textOf(run);
  const actor = directory.named(text);
  if (!actor || (run.length > 1 && isStopWord(fold(run[0]?.text ?? '')))) return null;
  const isUnmistakable = (name: string): boolean => directory.matcher.findMentions(name).length > 0;
  const isMeant =
    isUnmistakable(text) ||
    isUnmistakable(capitalised(text)) ||
    (isAlone && run.every(({ isName }) => isName));
  if (!isMeant) return null;
  const names = [actor.name, ...(actor.aliases ?? [])].filter(isUnmistakable);
  return { kind: 'name', wordings: [text, ...names].map(exactly), importance: 1, actor };
}

function wordTerm(run: readonly Token[], before?: Token, after?: Token): Term | null {
  const text = textOf(run);
  const [first] = run;
  if (!first) return null;
  const synonyms = synonymsOf(text === 'US' ? 'usa' : text);
  if (run.length > 1 ? synonyms.length === 0 : isStopWord(fold(text)) && text !== 'US') return null;
  const wordings = [exactly(text === 'US' ? 'usa' : text), ...synonyms];
  if (first.indicator || parseCveId(text))
    return { kind: 'identifier', wordings, importance: 1, indicator: first.indicator };

  // Sources write "Citrix Bleed" and "CitrixBleed", "APT 28" and "APT28".
  const apart = text.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ');
  if (apart !== text) wordings.push(exactly(apart));
  if (/-/.test(text)) wordings.push(exactly(text.replaceAll('-', '')));
  for (const pair of run.length === 1
    ? [
        [before, first],
        [first, after],
      ]
    : []) {
    if (pair.every((token) => token?.isNoun && !isStopWord(fold(token.text))))
      wordings.push(exactly(pair.map((token) => token?.text).join('')));
  }

  const stem = stemsOf(text).join(' ');
  const isFrame = isFraming(stem) || CATEGORIES.has(stem);
  const isNoun = run.every((token) => token.isNoun);
  const importance = isFrame ? IMPORTANCE.framing : isNoun ? IMPORTANCE.noun : IMPORTANCE.other;
  // Many sources are American, and do not say so.
  const isName = !isFrame && text !== 'US' && run.every((token) => token.isName);
  return { kind: isName ? 'name' : 'word', wordings, importance };
}

/** Aliases come from dossiers, so `directory` is null for a viewer without that right. */
export async function termsOf(question: string, directory: ActorDirectory | null): Promise<Term[]> {
  const tokens = await tokensOf(question);
  const terms = new Map<string, Term>();
  for (let start = 0; start < tokens.length;) {
    let length = Math.min(LONGEST_PHRASE, tokens.length - start);
    let term: Term | null = null;
    for (; length > 0; length--) {
      const run = tokens.slice(start, start + length);
      const [before, after] = [tokens[start - 1], tokens[start + length]];
      const isAlone = !before?.isName && !after?.isName;
      term = (directory && actorTerm(run, isAlone, directory)) ?? wordTerm(run, before, after);
      if (term) break;
    }
    const isAlternative = tokens[start - 1]?.text.toLowerCase() === 'or';
    start += Math.max(1, length);
    if (!term) continue;
    const [lastKey, last] = [...terms].at(-1) ?? [];
    if (
      isAlternative &&
      lastKey &&
      last?.kind === term.kind &&
      term.kind !== 'identifier' &&
      !last.actor
    ) {
      terms.set(lastKey, { ...last, wordings: [...last.wordings, ...term.wordings] });
    } else terms.set(term.actor?.tag ?? stemsOf(term.wordings[0]?.text ?? '').join(' '), term);
  }
  return [...terms.values()].sort((a, b) => b.importance - a.importance).slice(0, MOST_TERMS);
}
