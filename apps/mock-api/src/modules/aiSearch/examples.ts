import type { Context } from '../../http/context';
import { EVERYTHING } from '../../search/engine';
import { actorDirectory, type Actor } from '../actors/directory';
import { readableInIndex } from '../reports/visibility';

const CONSIDERED = 20;

const ABOUT_AN_ACTOR: readonly ((actor: Actor) => string | false)[] = [
  ({ name, targetedSectors }) =>
    Boolean(targetedSectors?.length) && `Which sectors does ${name} target?`,
  ({ name, tools }) => Boolean(tools?.length) && `What tools does ${name} use?`,
  ({ name, aliases }) => Boolean(aliases?.length) && `What other names does ${name} go by?`,
];

/** Questions about what the viewer's reports speak of most, so that each has an answer. */
export async function exampleQuestions({ db, engine, viewer }: Context): Promise<string[]> {
  const { facets } = await engine.search({
    collection: 'reports',
    visible: readableInIndex(viewer),
    query: EVERYTHING,
    facets: ['actor_tag', 'cve'].map((field) => ({ field, limit: CONSIDERED })),
  });
  const [tags = [], cves = []] = facets.map((counts) => counts.map(({ value }) => value));
  const directory = await actorDirectory(db);
  const unused = new Set(tags.flatMap((tag) => directory.find(tag) ?? []));
  const aboutActors = (viewer.ability.can('view', 'dossier') ? ABOUT_AN_ACTOR : []).flatMap(
    (ask) => {
      const actor = [...unused].find(ask);
      return (actor && unused.delete(actor) && ask(actor)) || [];
    },
  );
  return [...aboutActors, ...cves.map((cveId) => `What do we know about ${cveId}?`)].slice(0, 4);
}
