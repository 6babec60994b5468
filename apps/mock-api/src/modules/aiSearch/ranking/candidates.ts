import { textQueryOf } from '@farwatch/domain';
import type { Context } from '../../../http/context';
import { allOf, anyOf, EVERYTHING, NOTHING, type Condition } from '../../../search/engine';
import { readableInIndex } from '../../reports/visibility';
import { indexFormsOf, wordsOf } from '../question/stems';
import type { Term } from '../question/terms';

export interface WeighedTerm extends Term {
  /** Its importance times its rarity among what the viewer may read. */
  readonly weight: number;
}

/** An everyday word may be rare in reports, and is no more telling for that. */
const RAREST_WORD = 4.5;

const SHELVES = {
  reports: {
    fields: ['title', 'summary', 'body'],
    title: 'title',
    tag: 'actor_tag',
    date: 'date',
    most: 30,
  },
  actors: {
    fields: ['name', 'summary', 'tool', 'origin', 'sector', 'country', 'region', 'technique'],
    title: 'name',
    tag: 'tag',
    date: 'last_updated',
    most: 15,
  },
} as const;
type Shelf = keyof typeof SHELVES;

const phraseIn = (fields: readonly string[], text: string): Condition => ({
  kind: 'text',
  fields,
  query: textQueryOf(text, true),
});

function formsIn(fields: readonly string[], text: string): Condition[] {
  const words = wordsOf(text);
  const [word, ...others] = words;
  if (!word || others.length > 0)
    return [phraseIn(fields, words.join(' ')), phraseIn(fields, `${words.join(' ')}s`)];
  return indexFormsOf(word).map((form) => ({
    kind: 'text',
    fields,
    query: textQueryOf(form, false),
  }));
}

/** The records that have the term in a wording of at least that strength. */
function holding(
  term: Term,
  shelf: Shelf,
  least: number,
  fields: readonly string[] = SHELVES[shelf].fields,
): Condition {
  const typed = term.wordings[0]?.text ?? '';
  if (term.kind === 'identifier')
    return phraseIn(shelf === 'reports' && fields.length > 1 ? [...fields, 'ioc'] : fields, typed);
  if (term.actor) {
    const tagged: Condition = {
      kind: 'oneOf',
      field: SHELVES[shelf].tag,
      values: [term.actor.tag],
    };
    return anyOf(
      phraseIn(fields, typed),
      fields.length > 1 ? tagged : phraseIn(fields, term.actor.name),
    );
  }
  const wordings = term.wordings.filter(({ strength }) => strength >= least);
  return anyOf(...wordings.flatMap(({ text }) => formsIn(fields, text)));
}

function visibleOn({ viewer }: Context, shelf: Shelf): Condition {
  if (shelf === 'reports') return readableInIndex(viewer);
  return viewer.ability.can('view', 'dossier') ? EVERYTHING : NOTHING;
}

/** Rarity is counted in what the viewer may read, so that nothing hidden can change an answer. */
export async function weigh(context: Context, terms: readonly Term[]): Promise<WeighedTerm[]> {
  const count = async (conditionOn: (shelf: Shelf) => Condition): Promise<number> => {
    const [reports, actors] = await Promise.all(
      (['reports', 'actors'] as const).map((collection) =>
        context.engine.search({
          collection,
          visible: visibleOn(context, collection),
          query: conditionOn(collection),
        }),
      ),
    );
    return (reports?.total ?? 0) + (actors?.total ?? 0);
  };
  const all = await count(() => EVERYTHING);
  return Promise.all(
    terms.map(async (term) => {
      const holders = await count((shelf) => holding(term, shelf, 0));
      const rarity = Math.log(1 + (all + 1) / (holders + 2));
      return {
        ...term,
        weight: term.importance * (term.kind === 'word' ? Math.min(rarity, RAREST_WORD) : rarity),
      };
    }),
  );
}

/** The row ids of the records most worth reading, best first. */
export async function candidatesOn(
  context: Context,
  shelf: Shelf,
  terms: readonly WeighedTerm[],
): Promise<readonly number[]> {
  const { fields, title, date, most } = SHELVES[shelf];
  const names = terms.filter(({ kind }) => kind !== 'word');
  const signals = terms.flatMap((term) => [
    { condition: holding(term, shelf, 1), weight: 2 * term.importance },
    { condition: holding(term, shelf, 0), weight: 2 * term.importance },
    { condition: holding(term, shelf, 0, [title]), weight: term.importance },
    // The engine knows how often a record has a word only for a word as written.
    { condition: phraseIn(fields, term.wordings[0]?.text ?? ''), weight: term.importance / 2 },
  ]);
  const { ids } = await context.engine.search({
    collection: shelf,
    visible: visibleOn(context, shelf),
    query: (names.length > 0 ? allOf : anyOf)(
      ...(names.length > 0 ? names : terms).map((term) => holding(term, shelf, 0)),
    ),
    page: { order: { kind: 'relevance', signals, thenBy: date }, offset: 0, size: most },
  });
  return ids;
}
