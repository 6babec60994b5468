import type { DossierTtp } from '@farwatch/api-client/contract';
import type { AttackDomain, Tlp } from '@farwatch/domain';

const MITRE_NOTICE =
  '© 2025 The MITRE Corporation. This work is reproduced and distributed with the permission of The MITRE Corporation.';

const scoreOf = ({ isInDossier, total }: DossierTtp): number => Number(isInDossier) + total;

function commentOn({ isInDossier, total }: DossierTtp): string {
  const reports = `Named in ${total} ${total === 1 ? 'report' : 'reports'}.`;
  return [isInDossier && 'Listed in the dossier.', total > 0 && reports].filter(Boolean).join(' ');
}

/** An ATT&CK Navigator layer, format 4.5. */
export function navigatorLayer(
  ttps: readonly DossierTtp[],
  about: { name: string; domain: AttackDomain; tlp: Tlp; today: string },
): object {
  const used = ttps.filter(({ domain }) => domain === about.domain);
  const parents = new Set(used.flatMap(({ id }) => (id.includes('.') ? id.slice(0, 5) : [])));
  // Navigator hides a sub-technique unless its parent has an entry that opens it.
  const openers = [...parents]
    .filter((parent) => !used.some(({ id }) => id === parent))
    .map((techniqueID) => ({ techniqueID, showSubtechniques: true }));
  return {
    name: about.name,
    versions: { layer: '4.5', navigator: '4.9.0' },
    domain: about.domain,
    description: `TLP:${about.tlp}. A technique scores 1 for being in the dossier of ${about.name}, and 1 for each report that names both.`,
    techniques: [
      ...used.map((ttp) => ({
        techniqueID: ttp.id,
        score: scoreOf(ttp),
        comment: commentOn(ttp),
        showSubtechniques: parents.has(ttp.id),
      })),
      ...openers,
    ],
    gradient: {
      colors: ['#DCEAFD', '#1D5BBF'],
      minValue: 0,
      maxValue: Math.max(1, ...used.map(scoreOf)),
    },
    metadata: [
      { name: 'TLP', value: about.tlp },
      { name: 'Exported', value: about.today },
      { name: 'ATT&CK', value: MITRE_NOTICE },
    ],
  };
}
