import { findCountry } from '@farwatch/domain';
import type { ImportRecord } from '../../../import/records';
import type { Calendar } from '../calendar';
import { ACTIVIST_ACTORS } from './activistActors';
import { COMMODITY_ACTORS } from './commodityActors';
import { CRIMINAL_ACTORS } from './criminalActors';
import { MERCENARY_ACTORS } from './mercenaryActors';
import { STATE_ACTORS } from './stateActors';
import type { WrittenActor } from './writtenActor';

export type SampleActor = WrittenActor & { readonly actorType: string };

const typed = (actorType: string, actors: WrittenActor[]): SampleActor[] =>
  actors.map((actor) => ({ ...actor, actorType }));

export const ACTORS = [
  ...typed('Criminal', [...CRIMINAL_ACTORS, ...COMMODITY_ACTORS]),
  ...typed('Nation state', STATE_ACTORS),
  ...typed('Hacktivist', ACTIVIST_ACTORS),
  ...typed('Mercenary', MERCENARY_ACTORS),
];

const slugOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');
const keyOf = (name: string): string => `sample:${slugOf(name)}`;

export function actorRecords(calendar: Calendar): ImportRecord[] {
  return ACTORS.map((actor, index) => {
    const { yearsActive, countries, sectors, otherTargets, tools, techniques, related, ...facts } =
      actor;
    const modified = calendar.instant(1 + ((index * 17) % 90));
    return {
      kind: 'actor',
      place: actor.name,
      version: modified,
      actor: {
        ...facts,
        key: keyOf(actor.name),
        catalogue: 'sample',
        sourceName: 'Farwatch sample',
        modified,
        firstSeen: calendar.instant(yearsActive * 365 + index * 11),
        targetedCountries: countries,
        targetedRegions: [...new Set(countries.flatMap((name) => findCountry(name)?.region ?? []))],
        targetedSectors: sectors,
        targetedOther: otherTargets,
        tools: Object.entries(tools).map(([name, description]) => ({ name, description })),
        techniques: techniques.split(' '),
        references: [`https://research.farwatch.example/actors/${slugOf(actor.name)}`],
        relationships: Object.entries(related).map(([name, relationship]) => ({
          target: keyOf(name),
          relationship,
        })),
      },
    };
  });
}
