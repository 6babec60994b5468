import { fold, tokenise } from '@farwatch/domain';
import { stemmer } from 'stemmer';

/** Each is a verb, then the forms that no stemmer joins to it. */
const IRREGULAR =
  `steal stole stolen,write wrote written,rewrite rewrote rewritten,sell sold,pay paid,
send sent,find found,take took taken,run ran,hide hid hidden,lead led,buy bought,break broke broken,
build built,begin began begun,spend spent,leave left,lose lost,keep kept,see saw seen,give gave given,
make made,come came,go went gone goes,get got,catch caught,hold held,choose chose chosen,win won,
spy spies spied,grow grew grown,think thought,know knew known,bring brought,use used uses using`
    .split(',')
    .map((forms) => forms.trim().split(' '));
const BASE_FORMS = new Map(IRREGULAR.flatMap((forms) => forms.map((form) => [form, forms[0]])));
const SHORTEST_PREFIX = 5;
const MOST_KEPT = 200_000;

const kept = new Map<string, string>();

function americanised(word: string): string {
  return word
    .replace(/(?<=\w{3})([iy])s(?=(?:e[ds]?|ing|ations?)$)/, '$1z')
    .replace(/(?<=\w{3})our(?=(?:s|ed|al|ite)?$)/, 'or')
    .replace(/(?<=^(?:defen|offen|licen))c/, 's');
}

/** Of one folded word. */
export function stemOf(word: string): string {
  let stem = kept.get(word);
  if (stem !== undefined) return stem;
  if (!/^[a-z]{3,30}$/.test(word)) return word;
  const base = BASE_FORMS.get(word) ?? word;
  // The stemmer would make `use` the same as `US`.
  stem = base.length <= 3 ? base : stemmer(americanised(base));
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(word, stem);
  return stem;
}

export function wordsOf(text: string): readonly string[] {
  return tokenise(fold(text)).words;
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

/** The index holds words as written, so a word is sought by its stem as a prefix, or form by form. */
export function indexFormsOf(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [word];
  const stem = stemOf(word);
  const root = stem.replace(/(?<=..)[eiz]$/, '').replace(/bl$/, 'b');
  const irregular = IRREGULAR.find(([base]) => stemOf(base ?? '') === stem) ?? [];
  if (root.length >= SHORTEST_PREFIX)
    return [`${root}*`, ...[word, ...irregular].filter((form) => !form.startsWith(root))];
  const guesses = [stem, root, `${root}${root.at(-1)}`].flatMap((start) =>
    ['', 'e', 'y', 's', 'es', 'ed', 'ing'].map((ending) => start + ending),
  );
  return [...new Set([word, ...irregular, ...guesses.filter((form) => stemOf(form) === stem)])];
}
