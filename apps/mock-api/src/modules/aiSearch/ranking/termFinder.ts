import { compileTextQuery, fold, textQueryOf, tokenise } from '@farwatch/domain';
import { stemOf, stemsOf } from '../question/stems';
import type { Term } from '../question/terms';

/** For each term, the strength of its best wording in a text: 0 when it is absent. */
export type Found = readonly number[];

export function termFinder(terms: readonly Term[]): (text: string) => Found {
  const byFirstStem = new Map<string, { term: number; stems: string[]; strength: number }[]>();
  const literals = terms.flatMap(({ kind, wordings }, term) => {
    if (kind === 'identifier')
      return [{ term, find: compileTextQuery(textQueryOf(wordings[0]?.text ?? '', true)) }];
    for (const { text, strength } of wordings) {
      const stems = stemsOf(text);
      const [first = ''] = stems;
      byFirstStem.set(first, [...(byFirstStem.get(first) ?? []), { term, stems, strength }]);
    }
    return [];
  });

  return (text) => {
    const found = terms.map(() => 0);
    // The fold would make the country the same as the pronoun.
    const folded = fold(text.replace(/\bUS\b/g, 'USA'));
    const written = tokenise(folded).words.map(stemOf);
    for (const [at, stem] of written.entries()) {
      for (const { term, stems, strength } of byFirstStem.get(stem) ?? []) {
        if (stems.every((next, ahead) => written[at + ahead] === next))
          found[term] = Math.max(found[term] ?? 0, strength);
      }
    }
    for (const { term, find } of literals) if (find(folded).length > 0) found[term] = 1;
    return found;
  };
}
