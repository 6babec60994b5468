import {
  compileTextQuery,
  createActorMatcher,
  fold,
  type ActorMatcher,
  type EditedDossier,
  type TextQuery,
} from '@farwatch/domain';
import { keptUntilRaised } from '../../database/counters';
import { digestOf } from '../../database/digests';
import { actorId } from './rebuildDossiers';

export interface Actor extends EditedDossier {
  readonly rowId: number;
  readonly id: string;
  /** Null when it has no picture. */
  readonly imageVersion: string | null;
}

/** Every dossier, in memory. It knows nothing of rights: check them before showing what it holds. */
export class ActorDirectory {
  /** Differs whenever a text could link differently. */
  readonly namesDigest: string;
  private readonly byHandle = new Map<string, Actor>();
  private readonly byRowId: Map<number, Actor>;
  private readonly foldedNames: (readonly [Actor, string[]])[];
  private compiledMatcher?: ActorMatcher;

  constructor(readonly actors: readonly Actor[]) {
    for (const actor of actors) {
      for (const handle of [actor.tag, ...actor.sourceKeys.map(actorId)])
        this.byHandle.set(handle, actor);
    }
    this.byRowId = new Map(actors.map((actor) => [actor.rowId, actor]));
    this.foldedNames = actors.map((actor) => [
      actor,
      [actor.name, ...(actor.aliases ?? [])].map(fold),
    ]);
    this.namesDigest = digestOf(
      JSON.stringify(
        actors.map(({ tag, name, entryNames, aliases, origin }) => [
          tag,
          name,
          entryNames,
          aliases,
          origin,
        ]),
      ),
    );
  }

  get matcher(): ActorMatcher {
    return (this.compiledMatcher ??= createActorMatcher(this.actors));
  }

  /** By id, tag or `tag|name`. */
  find(handle: string): Actor | undefined {
    return this.byHandle.get(handle.split('|')[0] ?? '');
  }

  /** By any name or alias that means one actor only. */
  named(name: string): Actor | undefined {
    return this.find(this.matcher.resolve(name) ?? '');
  }

  /** The actor of the first of these sources that is still live. */
  withSourceAmong(sourceKeys: readonly string[]): Actor | undefined {
    return sourceKeys.flatMap((key) => this.find(actorId(key)) ?? [])[0];
  }

  inRows(rowIds: readonly number[]): Actor[] {
    return rowIds.flatMap((rowId) => this.byRowId.get(rowId) ?? []);
  }

  withNameMatching(query: TextQuery): Actor[] {
    const find = compileTextQuery(query);
    return this.foldedNames
      .filter(([, names]) => names.some((name) => find(name).length > 0))
      .map(([actor]) => actor);
  }
}

export const actorDirectory = keptUntilRaised('dossiers', async (db) => {
  const rows = await db.selectFrom('dossiers').selectAll().orderBy('tag').execute();
  const images = await db
    .selectFrom('actor_images')
    .select(['source_key', 'digest'])
    .orderBy('source_key')
    .execute();
  return new ActorDirectory(
    rows.map((row) => {
      const dossier = JSON.parse(row.data) as EditedDossier;
      const image = images.find(({ source_key }) => dossier.sourceKeys.includes(source_key));
      const imageVersion = image ? (image.digest ?? '') : null;
      return { ...dossier, rowId: row.id, id: row.public_id, imageVersion };
    }),
  );
});
