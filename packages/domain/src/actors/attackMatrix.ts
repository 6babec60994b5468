/** A technique that an actor's sources or reports name. */
export interface ActorTechnique {
  readonly id: string;
  /** Null until ATT&CK is imported. */
  readonly name: string | null;
  /** The technique that a sub-technique belongs to. */
  readonly parentName: string | null;
  /** Such as `enterprise-attack`. */
  readonly domain: string;
  readonly tactics: readonly string[];
  /** The dossier itself lists it, and not reports alone. */
  readonly isInDossier: boolean;
  /** The actor's reports that name it. */
  readonly reportCount: number;
}

/** The enterprise, ICS and mobile kill chains, which never disagree on an order. */
export const TACTICS = [
  'reconnaissance',
  'resource-development',
  'initial-access',
  'execution',
  'persistence',
  'privilege-escalation',
  'defense-evasion',
  'stealth',
  'defense-impairment',
  'evasion',
  'credential-access',
  'discovery',
  'lateral-movement',
  'collection',
  'command-and-control',
  'exfiltration',
  'inhibit-response-function',
  'impair-process-control',
  'impact',
] as const;

export const ATTACK_DOMAINS = ['enterprise-attack', 'ics-attack', 'mobile-attack'] as const;
export type AttackDomain = (typeof ATTACK_DOMAINS)[number];

export interface TacticColumn {
  /** Null for techniques whose tactic is not known. */
  readonly tactic: string | null;
  readonly techniques: readonly ActorTechnique[];
}

/** The domain of a technique that no imported ATT&CK release holds. */
export function domainOfTechniqueId(id: string): AttackDomain {
  return id.startsWith('T0') ? 'ics-attack' : 'enterprise-attack';
}

export function domainsOf(techniques: readonly ActorTechnique[]): AttackDomain[] {
  return ATTACK_DOMAINS.filter((domain) => techniques.some((one) => one.domain === domain));
}

/** The tactics in use, in kill-chain order, each with its most reported technique first. */
export function attackMatrix(
  techniques: readonly ActorTechnique[],
  domain: AttackDomain,
): TacticColumn[] {
  const ordered = techniques
    .filter((technique) => technique.domain === domain)
    .sort((a, b) => b.reportCount - a.reportCount || (a.id < b.id ? -1 : 1));
  const tactics = new Set([...TACTICS, ...ordered.flatMap((one) => one.tactics).sort(), null]);
  return [...tactics]
    .map((tactic) => ({
      tactic,
      techniques: ordered.filter((one) =>
        tactic === null ? one.tactics.length === 0 : one.tactics.includes(tactic),
      ),
    }))
    .filter((column) => column.techniques.length > 0);
}
