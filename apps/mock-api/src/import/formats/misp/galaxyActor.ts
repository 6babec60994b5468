import { findCountry, type ActorFacts } from '@farwatch/domain';
import { distinct, fieldsOf, textOf, textsOf, type Fields } from '../intel/looseJson';

const REGION =
  /^(?:the )?(?:(?:north|south|east|west|central|middle)\w*[ -]?)*(?:asian?|europe|africa|america|east|global)$/i;
/** Microsoft's entries say only this, followed by their own metadata. */
const BOILERPLATE = /^Microsoft threat actor profile\./;

function attributionOf(meta: Fields): string | undefined {
  const sponsor = textOf(meta['cfr-suspected-state-sponsor']);
  if (!sponsor || /^unknown$/i.test(sponsor)) return undefined;
  const confidence = textOf(meta['attribution-confidence']);
  const name = findCountry(sponsor)?.commonName ?? sponsor;
  return `Suspected state sponsor: ${name}${confidence ? ` (confidence ${confidence} of 100)` : ''}`;
}

function actorTypeOf(meta: Fields): string | undefined {
  const microsoft = (textOf(meta['microsoft-origin-threat']) ?? '').split(', ');
  const kinds = [
    ...textsOf(meta['cfr-type-of-incident']),
    ...textsOf(meta.motive),
    ...microsoft.filter((part) => /motivated|operations|offensive/.test(part)),
  ];
  // A whole sentence would make a facet of its own.
  const kind = kinds.find((text) => text.length <= 32 && !/^unknown$/i.test(text));
  return kind && kind.charAt(0).toUpperCase() + kind.slice(1);
}

/** What a cluster of an actor galaxy says. */
export function galaxyActorFacts(name: string, cluster: Fields): ActorFacts {
  const meta = fieldsOf(cluster.meta);
  const all = (...keys: string[]): string[] => distinct(keys.flatMap((key) => textsOf(meta[key])));
  const victims = all('cfr-suspected-victims', 'suspected-victims');
  const notCountries = victims.filter((victim) => !findCountry(victim));
  const description = textOf(cluster.description);
  const since = /^\d{4}$/.exec(textOf(meta.since) ?? '')?.[0];
  return {
    name,
    aliases: all('synonyms'),
    summary: BOILERPLATE.test(description ?? '') ? undefined : description,
    origin: findCountry(all('country')[0] ?? '')?.commonName,
    actorType: actorTypeOf(meta),
    attribution: attributionOf(meta),
    capabilities: all('capabilities'),
    firstSeen: since && `${since}-01-01T00:00:00.000Z`,
    targetedCountries: distinct(victims.map((victim) => findCountry(victim)?.commonName)),
    targetedRegions: notCountries.filter((victim) => REGION.test(victim)),
    targetedSectors: all('targeted-sector', 'cfr-target-category'),
    targetedOther: [
      ...notCountries.filter((victim) => !REGION.test(victim)),
      ...all('victimology'),
    ],
    references: all('refs').filter((reference) => /^https?:\/\//i.test(reference)),
  };
}
