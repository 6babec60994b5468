import { actorNameKey } from './actorNameKey';
import type { ActorSource } from './actorSource';

interface Entry {
  readonly source: ActorSource;
  readonly rank: number;
  readonly name: string;
  readonly aliases: ReadonlySet<string>;
  readonly ids: readonly string[];
  /** Shared with the entries merged so far. */
  group: Entry[];
}

type Pair = readonly [Entry, Entry];

const keysOf = (names: readonly string[] = []): string[] => names.map(actorNameKey).filter(Boolean);

function indexBy(
  entries: readonly Entry[],
  keys: (entry: Entry) => Iterable<string>,
): (key: string) => Entry[] {
  const index = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of keys(entry)) {
      const holders = index.get(key);
      if (holders) holders.push(entry);
      else index.set(key, [entry]);
    }
  }
  return (key) => index.get(key) ?? [];
}

function unite(one: Entry, other: Entry): void {
  if (one.group === other.group) return;
  const group = [...one.group, ...other.group];
  for (const entry of group) entry.group = group;
}

function sharedNames([one, other]: Pair): number {
  const names = new Set([one.name, ...one.aliases]);
  return [...new Set([other.name, ...other.aliases])].filter((name) => names.has(name)).length;
}

/** Where pairs compete for a catalogue's one place, the pair with more names in common wins. */
function uniteWherePossible(pairs: readonly Pair[]): void {
  const ordered = pairs
    .filter(([one, other]) => one.group !== other.group)
    .map((pair) => ({ pair, weight: sharedNames(pair) }))
    .sort((a, b) => b.weight - a.weight);
  for (const { pair } of ordered) {
    const [one, other] = pair;
    const catalogues = new Set(one.group.map(({ source }) => source.catalogue));
    if (!other.group.some(({ source }) => catalogues.has(source.catalogue))) unite(one, other);
  }
}

/** Groups the entries that mean one actor. Groups and their members keep the order given. */
export function groupSources(sources: readonly ActorSource[]): ActorSource[][] {
  const entries = sources.map((source, rank) => {
    const entry: Entry = {
      source,
      rank,
      name: actorNameKey(source.name) || source.name,
      aliases: new Set(keysOf(source.aliases)),
      ids: keysOf(source.externalIds),
      group: [],
    };
    entry.group.push(entry);
    return entry;
  });
  const copies = indexBy(entries, ({ source }) => (source.copyOf ? [source.copyOf] : []));
  const named = indexBy(entries, (entry) => [entry.name]);
  const aliased = indexBy(entries, (entry) => entry.aliases);
  const identified = indexBy(entries, (entry) => entry.ids);
  const pairs = (partners: (entry: Entry) => Entry[]): Pair[] =>
    entries.flatMap((entry) => partners(entry).map((partner): Pair => [entry, partner]));

  for (const entry of entries) unite(entry, copies(entry.source.copyOf ?? '')[0] ?? entry);
  uniteWherePossible(pairs((entry) => named(entry.name)));
  uniteWherePossible(
    pairs((entry) => entry.ids.flatMap((id) => [...identified(id), ...aliased(id)])),
  );
  uniteWherePossible(
    pairs((entry) => aliased(entry.name).filter((other) => entry.aliases.has(other.name))),
  );
  uniteWherePossible(
    pairs((entry) => {
      const claimants = aliased(entry.name).filter(
        (other) => other.source.catalogue !== entry.source.catalogue,
      );
      return new Set(claimants.map((other) => other.group)).size === 1 ? claimants : [];
    }),
  );
  return [...new Set(entries.map((entry) => entry.group))].map((group) =>
    group.toSorted((a, b) => a.rank - b.rank).map((entry) => entry.source),
  );
}
