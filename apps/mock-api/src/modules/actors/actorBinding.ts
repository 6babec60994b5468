import { compileTextQuery, fold } from '@farwatch/domain';
import { anyOf, type Condition } from '../../search/engine';
import type { Viewer } from '../accounts/viewer';
import type { Binding, Section } from '../search/section';
import type { ActorDirectory } from './directory';

/**
 * The `actor` field of records that hold an actor's tag and primary name. Aliases are joined in when
 * searching, so a new alias needs no reindexing. They come from dossiers, and need that right.
 */
export function actorSearching(
  directory: ActorDirectory,
  viewer: Viewer,
  columns: { name: string; tag: string } = { name: 'actor', tag: 'actor_tag' },
): { actor: Binding; ofActorNamed: Section['ofActorNamed'] } {
  const knowsAliases = viewer.ability.can('view', 'dossier');
  const tagged = (values: string[]): Condition => ({ kind: 'oneOf', field: columns.tag, values });
  return {
    ofActorNamed(name) {
      const actor = knowsAliases ? directory.named(name) : undefined;
      return actor ? { primaryName: actor.name, condition: tagged([actor.tag]) } : null;
    },
    actor: {
      column: columns.name,
      facetColumn: columns.tag,
      present: (tag) => ({ value: tag, label: directory.find(tag)?.name ?? tag }),
      filter: (values) =>
        tagged(
          values.flatMap((value) => {
            const actor =
              directory.find(value) ?? (knowsAliases ? directory.named(value) : undefined);
            return actor ? [actor.tag] : [value, value.split('|')[0] ?? value];
          }),
        ),
      search(query, { value }) {
        const whole =
          directory.find(value) ?? (query.kind === 'words' ? directory.named(value) : undefined);
        const actors = knowsAliases
          ? [...directory.withNameMatching(query), ...(whole ? [whole] : [])]
          : [];
        return anyOf(
          { kind: 'text', fields: [columns.name], query },
          tagged(actors.map(({ tag }) => tag)),
        );
      },
    },
  };
}

/** The `origin` field of records that hold an actor's tag. It comes from dossiers, and needs that right. */
export function originBinding(directory: ActorDirectory, viewer: Viewer): Binding {
  const actors = viewer.ability.can('view', 'dossier') ? directory.actors : [];
  const from = (isWanted: (origin: string) => boolean): Condition => ({
    kind: 'oneOf',
    field: 'actor_tag',
    values: actors.filter(({ origin }) => origin && isWanted(fold(origin))).map(({ tag }) => tag),
  });
  return {
    filter: (values) => from((origin) => values.map(fold).includes(origin)),
    search(query) {
      const matchesIn = compileTextQuery(query);
      return from((origin) => matchesIn(origin).length > 0);
    },
  };
}
