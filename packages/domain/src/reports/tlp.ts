/** TLP 2.0 labels, from the most open to the strictest. */
export const TLP_LABELS = ['CLEAR', 'GREEN', 'AMBER', 'AMBER+STRICT', 'RED'] as const;
export type Tlp = (typeof TLP_LABELS)[number];

/** Reads `tlp:amber`, `TLP WHITE` or a bare label. TLP 1's WHITE is CLEAR. */
export function parseTlp(text: string): Tlp | null {
  const label = text
    .trim()
    .toUpperCase()
    .replace(/^TLP[\s:_-]*/, '')
    .replace(/[\s+_-]+STRICT$/, '+STRICT');
  return label === 'WHITE' ? 'CLEAR' : (TLP_LABELS.find((known) => known === label) ?? null);
}

export function strictestTlp(labels: Iterable<Tlp | null | undefined>): Tlp | null {
  const present = new Set(labels);
  return TLP_LABELS.findLast((label) => present.has(label)) ?? null;
}
