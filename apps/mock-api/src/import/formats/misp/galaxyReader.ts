import { actorNameKey, type ActorSource } from '@farwatch/domain';
import { jsonHeadShape, jsonShape } from '../../json/jsonShape';
import { streamJson } from '../../json/streamJson';
import { UnreadableFile, type Reader, type SourceFile } from '../../reader';
import { fieldsOf, isTrue, listOf, textOf, textsOf, type Fields } from '../intel/looseJson';
import { galaxyActorFacts } from './galaxyActor';
import { listVersion } from './listVersion';

const MICROSOFT = 'microsoft-activity-group';
const ACTOR_GALAXIES = new Map([
  ['threat-actor', { sourceName: 'MISP threat actor galaxy', authority: 2 }],
  [MICROSOFT, { sourceName: 'MISP galaxy of Microsoft activity groups', authority: 1 }],
]);
const RELATIONSHIPS = new Map([
  ['similar', 'Similar to'],
  ['overlaps', 'Overlaps with'],
  ['part-of', 'Part of'],
  ['linked-to', 'Linked to'],
  ['related-to', 'Related to'],
  ['associated-with', 'Associated with'],
]);

const keyOf = (uuid: string): string => `misp-galaxy:${uuid.toLowerCase()}`;

function relationshipsOf(cluster: Fields): ActorSource['relationships'] {
  return listOf(cluster.related).flatMap((entry) => {
    const { type, 'dest-uuid': uuid } = fieldsOf(entry);
    const relationship = RELATIONSHIPS.get(textOf(type) ?? '');
    return relationship && typeof uuid === 'string' ? [{ target: keyOf(uuid), relationship }] : [];
  });
}

/** Microsoft renamed its actors, and its galaxy keeps an entry under each name. By former name. */
async function currentNames(file: SourceFile): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for await (const { value } of streamJson(file, ['values.*'], { reject: () => undefined })) {
    const { value: name, meta } = fieldsOf(value);
    for (const former of textsOf(fieldsOf(meta).synonyms)) {
      if (typeof name === 'string') names.set(actorNameKey(former), name);
    }
  }
  return names;
}

export const galaxyReader: Reader = {
  format: 'MISP galaxy',
  async recognises(file) {
    const head = jsonHeadShape(file);
    if (!head?.has('values')) return false;
    const shape = await jsonShape(file);
    return shape !== null && shape.has('values.*.value') && shape.has('type') && shape.has('uuid');
  },
  async *read(file, context) {
    const shape = await jsonShape(file);
    const glossary = textOf(shape?.get('type'));
    if (!glossary) throw new UnreadableFile('type', 'the galaxy has no type');
    const version = listVersion(shape?.get('version'));
    const source = ACTOR_GALAXIES.get(glossary);
    const renamed = glossary === MICROSOFT ? await currentNames(file) : undefined;

    for await (const { value, place } of streamJson(file, ['values.*'], context)) {
      const cluster = fieldsOf(value);
      const name = textOf(cluster.value);
      if (!name) {
        context.reject(place, 'the cluster has no name (value)');
        continue;
      }
      const key = keyOf(textOf(cluster.uuid) ?? `${glossary}:${name}`);
      if (!source) {
        const synonyms = textsOf(fieldsOf(cluster.meta).synonyms);
        const entry = { key, glossary, name, synonyms, description: textOf(cluster.description) };
        yield { kind: 'glossary', place, version, entry };
        continue;
      }
      const facts = galaxyActorFacts(name, cluster);
      const successor = renamed?.get(actorNameKey(name));
      const isFormer = successor !== undefined && successor !== name && /^[A-Z]+$/.test(name);
      const actor: ActorSource = {
        ...facts,
        ...source,
        key,
        catalogue: `misp-galaxy:${glossary}`,
        relationships: relationshipsOf(cluster),
        isRetired: isTrue(cluster.revoked) || undefined,
        // Outside the catalogue and naming its successor, the old entry joins that one's dossier.
        ...(isFormer && {
          catalogue: key,
          authority: 0,
          aliases: [...(facts.aliases ?? []), successor],
        }),
      };
      yield { kind: 'actor', place, version, actor };
    }
  },
};
