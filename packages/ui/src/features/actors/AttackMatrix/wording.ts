import { TACTICS, type ActorTechnique } from '@farwatch/domain';
import type { Translate } from '../../../i18n';

export function tacticName(t: Translate<'dossier'>, tactic: string | null): string {
  const known = TACTICS.find((name) => name === tactic);
  return known ? t(`tactics.${known}`) : (tactic ?? t('matrix.unknownTactic'));
}

/** A sub-technique's own name, such as "Domains", says little without its parent's. */
export function techniqueName(
  t: Translate<'dossier'>,
  { id, name, parentName }: ActorTechnique,
): string {
  return name && parentName ? t('matrix.subTechnique', { parent: parentName, name }) : (name ?? id);
}
