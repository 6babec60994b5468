import { strictestTlp } from '../reports/tlp';
import type { ActorFacts, ActorSource, ActorTool, Dossier } from './actorSource';
import { groupSources } from './groupSources';

const SINGLE_FIELDS = [
  'summary',
  'origin',
  'actorType',
  'priority',
  'severity',
  'attribution',
  'capabilityLevel',
] as const;
const LIST_FIELDS = [
  'capabilities',
  'targetedRegions',
  'targetedCountries',
  'targetedSectors',
  'targetedOther',
  'techniques',
] as const;

// Not localeCompare, whose order differs between machines.
const compare = (a = '', b = ''): number => (a < b ? -1 : a > b ? 1 : 0);

const byPrecedence = (a: ActorSource, b: ActorSource): number =>
  (b.authority ?? 0) - (a.authority ?? 0) ||
  compare(b.modified, a.modified) ||
  compare(a.key, b.key);

function distinct(values: readonly string[]): string[] {
  const spellings = new Map<string, string>();
  for (const value of values.map((text) => text.trim())) {
    if (value && !spellings.has(value.toLowerCase())) spellings.set(value.toLowerCase(), value);
  }
  return [...spellings.values()];
}

function uniteTools(sources: readonly ActorSource[]): ActorTool[] {
  const tools = new Map<string, ActorTool>();
  for (const tool of sources.flatMap((source) => source.tools ?? [])) {
    const known = tools.get(tool.name.toLowerCase());
    if (!known || (!known.description && tool.description)) {
      tools.set(tool.name.toLowerCase(), { ...tool, name: known?.name ?? tool.name });
    }
  }
  return [...tools.values()];
}

function mergeFacts(name: string, sources: readonly ActorSource[]): ActorFacts {
  const otherNames = sources.flatMap((source) => [source.name, ...(source.aliases ?? [])]);
  const fields: [string, string | readonly unknown[] | undefined][] = [
    ['aliases', distinct([name, ...otherNames]).slice(1)],
    ['firstSeen', sources.flatMap((source) => source.firstSeen ?? []).sort()[0]],
    ['tools', uniteTools(sources)],
    ['tlp', strictestTlp(sources.map((source) => source.tlp)) ?? undefined],
    ['references', [...new Set(sources.flatMap((source) => source.references ?? []))]],
  ];
  for (const field of SINGLE_FIELDS) {
    fields.push([field, sources.find((source) => source[field])?.[field]]);
  }
  for (const field of LIST_FIELDS) {
    fields.push([field, distinct(sources.flatMap((source) => source[field] ?? []))]);
  }
  return { name, ...Object.fromEntries(fields.filter(([, value]) => value?.length)) };
}

function withoutRetired(sources: readonly ActorSource[]): ActorSource[] {
  const newest = new Map<string, ActorSource>();
  for (const source of sources) {
    if (source.copyOf && !newest.has(source.copyOf)) newest.set(source.copyOf, source);
  }
  return sources.filter(
    (source) => !source.isRetired && !newest.get(source.copyOf ?? '')?.isRetired,
  );
}

function claimTag(name: string, taken: Set<string>): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const base = words?.join('-').normalize('NFC') ?? 'actor';
  let tag = base;
  for (let count = 2; taken.has(tag); count++) tag = `${base}-${count}`;
  taken.add(tag);
  return tag;
}

/** One dossier for each actor, sorted by tag. The order of `sources` makes no difference. */
export function resolveDossiers(sources: readonly ActorSource[]): Dossier[] {
  const taken = new Set<string>();
  const tagsByKey = new Map<string, string>();
  const groups = groupSources(withoutRetired(sources.toSorted(byPrecedence))).map((members) => {
    const name = members[0]?.name.trim() ?? '';
    const tag = claimTag(name, taken);
    for (const { key, copyOf = key } of members) tagsByKey.set(key, tag).set(copyOf, tag);
    return { name, tag, members };
  });
  const dossiers = groups.map(({ name, tag, members }): Dossier => {
    const relationships = new Map<string, Dossier['relationships'][number]>();
    for (const { target, relationship } of members.flatMap(
      (member) => member.relationships ?? [],
    )) {
      const other = tagsByKey.get(target);
      if (other && other !== tag) {
        relationships.set(`${other} ${relationship}`, { tag: other, relationship });
      }
    }
    const lastUpdated = members
      .flatMap((member) => member.modified ?? [])
      .sort()
      .at(-1);
    return {
      ...mergeFacts(name, members),
      tag,
      sourceKeys: members.map((member) => member.key),
      sourceNames: distinct(members.map((member) => member.sourceName)),
      entryNames: distinct(members.map((member) => member.name)),
      ...(lastUpdated && { lastUpdated }),
      relationships: [...relationships.values()],
    };
  });
  return dossiers.sort((a, b) => compare(a.tag, b.tag));
}
