import type { ImportRecord } from '../../records';
import { fieldsOf, listOf, textOf, textsOf } from '../intel/looseJson';
import type { Bundle } from './bundle';
import { techniqueIdOf, type StixObject } from './stixObject';

const ENTERPRISE = 'enterprise-attack';

export function isFromAttack({ attackId, more }: StixObject): boolean {
  return attackId !== undefined && (more.x_mitre_version ?? more.x_mitre_domains) !== undefined;
}

const phasesOf = ({ more }: StixObject) => listOf(more.kill_chain_phases).map(fieldsOf);

function domainOf(technique: StixObject): string {
  const chain = textOf(phasesOf(technique)[0]?.kill_chain_name) ?? '';
  const named = /^mitre-(\w+-attack)$/.exec(chain)?.[1];
  return named ?? textsOf(technique.more.x_mitre_domains)[0] ?? ENTERPRISE;
}

/**
 * The ATT&CK domain that a bundle is an edition of, or null. A publisher's own bundle holds copies
 * of techniques, renamed and out of date, which must not replace MITRE's.
 */
export function attackDomain(bundle: Bundle): string | null {
  const [ownContent] = bundle.ofType('report', 'indicator');
  if (ownContent) return null;
  for (const object of bundle.ofType('attack-pattern', 'intrusion-set')) {
    if (isFromAttack(object) && !object.isRetired) return domainOf(object);
  }
  return ENTERPRISE;
}

export function* attackTechniques(bundle: Bundle): Generator<ImportRecord> {
  for (const object of bundle.ofType('attack-pattern')) {
    const id = techniqueIdOf(object);
    if (!id || !object.name || !isFromAttack(object)) continue;
    const technique = {
      id,
      name: object.name,
      domain: domainOf(object),
      tactics: textsOf(phasesOf(object).map((phase) => phase.phase_name)),
      isRetired: object.isRetired ?? false,
    };
    yield { kind: 'technique', place: object.place, version: object.modified, technique };
  }
}
