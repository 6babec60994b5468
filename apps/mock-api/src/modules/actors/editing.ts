import type { DossierEditing } from '@farwatch/api-client/contract';
import type { Dossier, DossierValues } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { actorDirectory, type Actor, type ActorDirectory } from './directory';
import { todayOf } from './dossier';

function valuesOf(dossier: Dossier, directory: ActorDirectory): DossierValues {
  const handleOf = (tag: string): string => {
    const name = directory.find(tag)?.name ?? tag;
    return (directory.find(name) ?? directory.named(name))?.tag === tag ? name : tag;
  };
  return {
    name: dossier.name,
    priority: dossier.priority ?? '',
    origin: dossier.origin ?? '',
    actorType: dossier.actorType ?? '',
    severity: dossier.severity ?? '',
    capabilityLevel: dossier.capabilityLevel ?? '',
    firstSeen: dossier.firstSeen?.slice(0, 10) ?? '',
    attribution: dossier.attribution ?? '',
    summary: dossier.summary ?? '',
    aliases: dossier.aliases ?? [],
    capabilities: dossier.capabilities ?? [],
    targetedSectors: dossier.targetedSectors ?? [],
    targetedRegions: dossier.targetedRegions ?? [],
    targetedCountries: dossier.targetedCountries ?? [],
    targetedOther: dossier.targetedOther ?? [],
    techniques: dossier.techniques ?? [],
    references: dossier.references ?? [],
    tools: (dossier.tools ?? []).map(({ name, description = '' }) => ({
      name,
      detail: description,
    })),
    relationships: dossier.relationships.map(({ tag, relationship }) => ({
      name: handleOf(tag),
      detail: relationship,
    })),
  };
}

export async function readEditing(context: Context, actor: Actor): Promise<DossierEditing> {
  const directory = await actorDirectory(context.db);
  return {
    values: valuesOf(actor, directory),
    sourceValues: valuesOf(actor.unedited ?? actor, directory),
    editedFields: actor.editedFields ?? [],
    isActorOfTheMonth: actor.isPicked ?? false,
    today: todayOf(context),
  };
}
