import { actorNameKey } from './actorNameKey';

/** Actors' names that are also ordinary words, people, places or products. */
const ORDINARY = `silence play zinc equation lead`;

/** Actors' names that more often mean a malware family, which others may use too. */
const MALWARE = `snake`;

let ambiguous: ReadonlySet<string> | undefined;

/** Whether a name means an actor only where the words around it say so. */
export function isAmbiguousName(name: string): boolean {
  ambiguous ??= new Set(`${ORDINARY} ${MALWARE}`.split(/\s+/));
  const key = actorNameKey(name);
  return key.length <= 3 || /^\d+$/.test(key) || ambiguous.has(key);
}

/** Some publishers file a campaign, a flaw or a malware family as an actor. It is never a mention. */
export function isTopicName(name: string): boolean {
  return /^CVE-\d|^G\d{4}$|\b(?:malware|ransomware|vulnerabilit(?:y|ies)|injection)\b/i.test(name);
}
