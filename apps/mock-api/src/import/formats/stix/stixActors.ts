import { createHash } from 'node:crypto';
import { strictestTlp, type ActorSource, type Tlp } from '@farwatch/domain';
import type { ReadContext } from '../../reader';
import type { ImportRecord } from '../../records';
import { dateOf, distinct, textOf, textsOf } from '../intel/looseJson';
import { summarise } from '../intel/reportBody';
import { isRestricted } from '../intel/sharing';
import { isFromAttack } from './attack';
import { HOLDS, type Bundle } from './bundle';
import { farwatchFields } from './farwatchReports';
import {
  isActor,
  isReport,
  isSoftware,
  techniqueIdOf,
  vocabularyLabel,
  type StixObject,
} from './stixObject';
import { describeVictims } from './victims';

const ATTACK_AUTHORITY = 3;

/** Publishers copy a bundle as a template and keep its ids, but not its creation times. */
export const identityOf = ({ id, created }: StixObject): string => `stix:${id}:${created}`;

const shareable = (bundle: Bundle, objects: StixObject[]): StixObject[] =>
  objects.filter((object) => !isRestricted(bundle.tlpOf(object)));

function campaignsOf(actor: StixObject, bundle: Bundle): StixObject[] {
  return shareable(bundle, bundle.sources(actor, 'attributed-to'))
    .flatMap((source) => (isReport(source) ? bundle.targets(source, HOLDS) : [source]))
    .filter((object) => object.type === 'campaign');
}

/** Playbooks describe their actor in a report labelled as being about it. */
function profileOf(actor: StixObject, bundle: Bundle): StixObject | undefined {
  return shareable(bundle, bundle.sources(actor, HOLDS)).find(
    ({ more }) => textsOf(more.labels).includes(actor.type) && isOnlyActor(actor, bundle),
  );
}

function isOnlyActor({ type }: StixObject, bundle: Bundle): boolean {
  const [, second] = bundle.ofType(type);
  return second === undefined;
}

/** What the bundle's relationships add to the actor's own properties. */
function relatedFacts(actor: StixObject, bundle: Bundle, followsCampaigns: boolean) {
  const campaigns = followsCampaigns ? shareable(bundle, campaignsOf(actor, bundle)) : [];
  const follow = (kind: string, from = [actor, ...campaigns]): StixObject[] =>
    shareable(
      bundle,
      from.flatMap((source) => bundle.targets(source, kind)),
    );
  const used = follow('uses');
  const victims = describeVictims(follow('targets'));
  const tools = new Map(used.filter(isSoftware).map((tool) => [tool.name ?? '', tool.description]));
  tools.delete('');
  return {
    summary: actor.description ?? profileOf(actor, bundle)?.description,
    origin: describeVictims([
      ...follow('originates-from', [actor]),
      ...follow('located-at', [actor]),
    ]).countries[0],
    attribution: follow('attributed-to', [actor]).find(({ type }) => type === 'identity')?.name,
    targetedSectors: victims.sectors,
    targetedCountries: victims.countries,
    targetedRegions: victims.regions,
    targetedOther: victims.others,
    techniques: distinct(used.map(techniqueIdOf)).sort(),
    tools: [...tools.keys()]
      .sort()
      .map((name) => ({ name, description: summarise(tools.get(name) ?? '') || undefined })),
    relationships: bundle
      .linksFrom(actor)
      .filter(({ object }) => isActor(object))
      .map(({ kind, object }) => ({
        target: identityOf(object),
        relationship: vocabularyLabel(kind),
      })),
  };
}

/** The strictest marking on the actor and on all that `relatedFacts` may draw on. */
function markingOf(actor: StixObject, bundle: Bundle, followsCampaigns: boolean): Tlp | undefined {
  const campaigns = followsCampaigns ? shareable(bundle, campaignsOf(actor, bundle)) : [];
  const links = [
    ...[actor, ...campaigns].flatMap((source) => bundle.linksFrom(source)),
    ...(followsCampaigns ? bundle.linksTo(actor, 'attributed-to') : []),
  ];
  const profile = actor.description === undefined ? profileOf(actor, bundle) : undefined;
  const drawnOn = [...campaigns, ...links, ...links.map(({ object }) => object), profile];
  const labels = [...new Set(drawnOn.flatMap((part) => part?.markings ?? []))]
    .map((id) => bundle.tlpOf({ markings: [id] }))
    .filter((tlp) => !isRestricted(tlp));
  return strictestTlp([bundle.tlpOf(actor), ...labels]) ?? undefined;
}

function ownFacts({ more, modified, references = [], attackId, isRetired }: StixObject) {
  const [kind] = textsOf(more.threat_actor_types ?? more.labels ?? more.primary_motivation);
  const sophistication = textOf(more.sophistication);
  return {
    aliases: textsOf(more.aliases),
    actorType: kind && vocabularyLabel(kind),
    capabilityLevel: sophistication && vocabularyLabel(sophistication),
    firstSeen: dateOf(more.first_seen),
    references: distinct(references.map(({ url }) => textOf(url))),
    externalIds: textsOf(attackId),
    modified: modified || undefined,
    isRetired,
  };
}

export function* stixActors(
  bundle: Bundle,
  attackDomain: string | null,
  context: ReadContext,
): Generator<ImportRecord> {
  let catalogue: string | undefined;
  for (const object of bundle.ofType('intrusion-set', 'threat-actor')) {
    // Another Farwatch names a report's actors, and says nothing to make a dossier of.
    if (farwatchFields(object.more).is_name_only) continue;
    const { name, place, modified } = object;
    catalogue ??= identityOf(object);
    if (!name) {
      context.reject(place, `the ${object.type} has no name`);
      continue;
    }

    const isAttack = attackDomain !== null && isFromAttack(object);
    const related = relatedFacts(object, bundle, !isAttack);
    const tlp = markingOf(object, bundle, !isAttack);
    const facts = { name, ...ownFacts(object), ...related, tlp, copyOf: identityOf(object) };
    if (isAttack) {
      const actor: ActorSource = {
        ...facts,
        key: `${attackDomain}:${object.attackId}`,
        catalogue: attackDomain,
        sourceName: 'MITRE ATT&CK',
        authority: ATTACK_AUTHORITY,
      };
      // A release may add a relationship and leave the group itself untouched.
      const lastLink = bundle
        .linksFrom(object)
        .map((link) => link.modified)
        .sort()
        .at(-1);
      yield { kind: 'actor', place, version: `${modified} ${lastLink ?? ''}`.trim(), actor };
      continue;
    }
    // Each bundle tells its own part of an actor's story, so one must not replace another.
    const digest = createHash('sha256').update(JSON.stringify(related)).digest('hex').slice(0, 12);
    const sourceName = bundle.get(object.more.created_by_ref)?.name ?? 'STIX bundle';
    const actor: ActorSource = {
      ...facts,
      key: `${facts.copyOf}:${digest}`,
      catalogue,
      sourceName,
    };
    yield { kind: 'actor', place, version: modified, actor };
  }
}
