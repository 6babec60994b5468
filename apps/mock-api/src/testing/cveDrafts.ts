import type { ConfigurationNode, KevEntry } from '@farwatch/domain';
import type { ImportRecord } from '../import/records';

/** An entry of the catalogue that was released on `version`. */
export function kev(cveId: string, version: string, details: Partial<KevEntry> = {}): ImportRecord {
  const names = { vendor: 'Acme', product: 'Gate', description: 'Exploited.' };
  const entry = { cveId, ...names, dateAdded: version, isRansomware: false, ...details };
  return { kind: 'kev', place: 'a test', version, entry };
}

export function epss(cveId: string, score: number, date = '2026-06-01'): ImportRecord {
  return { kind: 'epss', place: 'a test', score: { cveId, score, percentile: score, date } };
}

/** One configuration of vulnerable applications, each given as `vendor:product`. */
export function affecting(...products: string[]): { configurations: ConfigurationNode[] } {
  const matches = products.map((name) => ({ uri: `cpe:2.3:a:${name}:*`, vulnerable: true }));
  return { configurations: [{ operator: 'OR', matches }] };
}
