import { dateOf, fieldsOf, isTrue, listOf, textOf, textsOf, type Fields } from '../intel/looseJson';
import { farwatchFields } from './farwatchReports';
import { readPattern, type PatternReading } from './pattern';
import { stixIocs, type StixIocs } from './stixIocs';

/** What is kept of an object while the rest of its bundle is read. */
export interface StixObject extends StixIocs {
  readonly id: string;
  readonly type: string;
  readonly place: string;
  readonly name?: string;
  /** Markdown. */
  readonly description?: string;
  readonly created: string;
  readonly modified: string;
  /** Revoked or deprecated. */
  readonly isRetired?: boolean;
  readonly revokedValues?: PatternReading['values'];
  readonly markings: readonly string[];
  /** Its id in ATT&CK, such as `T1059.001` or `G0007`. */
  readonly attackId?: string;
  readonly references?: readonly Fields[];
  /** Its other properties, as given. */
  readonly more: Fields;
}

const KEPT_PROPERTIES = (
  'aliases labels report_types threat_actor_types primary_motivation sophistication goals ' +
  'first_seen last_seen published created_by_ref sectors x_cta_country country region ' +
  'identity_class kill_chain_phases x_mitre_version x_mitre_domains definition extensions ' +
  'sighting_of_ref where_sighted_refs confidence'
).split(' ');
const DESCRIBED = /^(?:report|grouping|campaign|intrusion-set|threat-actor|malware|tool)$/;
const WITH_REFERENCES = /^(?:report|grouping|intrusion-set|threat-actor|vulnerability)$/;

/** ATT&CK's citations name a bibliography that is not shown, and its links leave the portal. */
function cleanDescription(text: string | undefined): string | undefined {
  return text
    ?.replace(/ ?\(Citation:(?:[^()]|\([^()]*\))*\)/g, '')
    .replace(/\[([^[\]]*)\]\(https?:\/\/(?:attack|collaborate)\.mitre\.org[^()]*\)/g, '$1')
    .replace(/<\/?code>/g, '`')
    .trim();
}

export function markingsOf(object: Fields): string[] {
  const granular = listOf(object.granular_markings).map((entry) => fieldsOf(entry).marking_ref);
  return [...textsOf(object.object_marking_refs), ...textsOf(granular)];
}

export function isRetired(object: Fields): boolean {
  return isTrue(object.revoked) || isTrue(object.x_mitre_deprecated);
}

export function toStixObject(
  object: Fields,
  known: Pick<StixObject, 'id' | 'type' | 'place'>,
  reject: (reason: string) => void,
): StixObject {
  const references = listOf(object.external_references).map(fieldsOf);
  const attackReference = references.find(({ source_name: source }) =>
    /^mitre-(?:\w+-)?attack$/i.test(textOf(source) ?? ''),
  );
  const created = dateOf(object.created) ?? '';
  const description = DESCRIBED.test(known.type) ? textOf(object.description) : undefined;
  const more: Record<string, unknown> = {};
  for (const name of KEPT_PROPERTIES) if (name in object) more[name] = object[name];
  return {
    ...known,
    name: textOf(object.name)?.replace(/\s+/g, ' '),
    description: farwatchFields(object).uuid ? description : cleanDescription(description),
    created,
    modified: dateOf(object.modified) ?? created,
    isRetired: isRetired(object) || undefined,
    markings: markingsOf(object),
    attackId: textOf(attackReference?.external_id) ?? textOf(object.x_mitre_id),
    references: WITH_REFERENCES.test(known.type)
      ? references.map(({ source_name, url, external_id }) => ({ source_name, url, external_id }))
      : undefined,
    more,
    ...(isRetired(object)
      ? { revokedValues: readPattern(textOf(object.pattern) ?? '')?.values }
      : stixIocs(object, reject)),
  };
}

export const isActor = ({ type }: StixObject): boolean =>
  type === 'intrusion-set' || type === 'threat-actor';

export const isSoftware = ({ type }: StixObject): boolean => type === 'malware' || type === 'tool';

export const isReport = ({ type }: Pick<StixObject, 'type'>): boolean =>
  type === 'report' || type === 'grouping';

export function techniqueIdOf({ type, attackId, name }: StixObject): string | undefined {
  if (type !== 'attack-pattern') return undefined;
  return /^\[?(T\d{4}(?:\.\d{3})?)\b/.exec(attackId ?? name ?? '')?.[1];
}

/** A word of a STIX vocabulary as people write it: `financial-services` is `Financial services`. */
export function vocabularyLabel(word: string): string {
  const text = word === 'non-profit' || /[A-Z ]/.test(word) ? word : word.replaceAll('-', ' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
