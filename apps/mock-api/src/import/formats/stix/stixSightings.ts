import { findCountry } from '@farwatch/domain';
import type { ReadContext } from '../../reader';
import type { ImportRecord } from '../../records';
import { dateOf, distinct, textsOf } from '../intel/looseJson';
import { kindOfIoc } from '../intel/reportBody';
import { isRestricted } from '../intel/sharing';
import type { Bundle } from './bundle';
import { confidenceLevel } from './stixIocs';
import { isActor, vocabularyLabel, type StixObject } from './stixObject';
import { describeVictims } from './victims';

/** The actor behind what was seen, where the bundle names exactly one. */
function actorBehind(seen: StixObject, bundle: Bundle): string | undefined {
  const subjects = [seen, ...bundle.targets(seen, 'indicates')].flatMap((subject) =>
    subject.type === 'campaign' ? bundle.targets(subject, 'attributed-to') : [subject],
  );
  const actors = subjects.filter(
    (subject) => isActor(subject) && !isRestricted(bundle.tlpOf(subject)),
  );
  const names = distinct(actors.map(({ name }) => name));
  return names.length === 1 ? names[0] : undefined;
}

/** One sighting for each organisation that saw it. */
export function* stixSightings(bundle: Bundle, context: ReadContext): Generator<ImportRecord> {
  for (const object of bundle.ofType('sighting')) {
    if (object.isRetired) continue;
    const { more, place, created } = object;
    const firstSeen = dateOf(more.first_seen) ?? dateOf(more.last_seen) ?? created;
    if (!firstSeen) {
      context.reject(place, 'the sighting has no date');
      continue;
    }
    const seen = bundle.get(more.sighting_of_ref);
    const kinds = seen?.iocs?.map(({ type }) => kindOfIoc(type));
    const where = textsOf(more.where_sighted_refs);
    const locations = where.filter((id) => id.startsWith('location--'));
    const witnesses = where.filter((id) => !locations.includes(id));
    for (const id of witnesses.length > 0 ? witnesses : [undefined]) {
      const witness = bundle.get(id);
      const { sectors, countries, regions } = describeVictims([
        ...(witness ? [witness, ...bundle.targets(witness, 'located-at')] : []),
        ...locations.flatMap((location) => bundle.get(location) ?? []),
      ]);
      const country = countries.length === 1 ? findCountry(countries[0] ?? '') : null;
      const sighting = {
        key: ['stix', object.id, id].filter(Boolean).join(':'),
        organisation: witness?.name ?? id,
        sector: sectors[0],
        country: country?.commonName,
        region: country?.region ?? regions[0],
        firstSeen,
        lastSeen: dateOf(more.last_seen) ?? firstSeen,
        createdAt: created || undefined,
        actorName: seen && actorBehind(seen, bundle),
        evidence: distinct(kinds ?? [seen && vocabularyLabel(seen.type)]),
        infectionConfidence: confidenceLevel(more.confidence),
        tlp: bundle.tlpOf(object) ?? undefined,
      };
      yield { kind: 'sighting', place, sighting };
    }
  }
}
