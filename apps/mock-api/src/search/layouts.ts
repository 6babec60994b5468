import type { Collection } from './engine';

export interface Layout {
  /** Full-text fields, each with the weight of one occurrence in it. */
  readonly text: Readonly<Record<string, number>>;
  /** Fields whose values are counted and filtered by. One that is not full text is searched by value. */
  readonly keywords: readonly string[];
  readonly numbers: readonly string[];
  /**
   * A long record ranks lower than a short one with as many matches. The typical length is fixed,
   * and not measured, so that records the viewer may not read cannot move a ranking.
   */
  readonly length: { readonly field: string; readonly typicalWords: number };
}

/** Changing this changes the index's format, and the next start rebuilds it. */
export const LAYOUTS: Readonly<Record<Collection, Layout>> = {
  reports: {
    text: { title: 8, id: 16, filename: 1, actor: 4, tag: 2, cve: 2, summary: 2, body: 1, ioc: 1 },
    keywords: [
      ...['audience', 'actor_tag', 'origin', 'sector', 'region', 'tag', 'category', 'technique'],
      ...['cve', 'publisher', 'type', 'tlp'],
    ],
    numbers: ['date', 'date_added'],
    length: { field: 'body', typicalWords: 1500 },
  },
  actors: {
    text: { name: 8, summary: 1, tool: 1 },
    keywords: ['tag', 'name', 'origin', 'type', 'region', 'country', 'sector', 'tool', 'technique'],
    numbers: ['first_seen', 'last_updated'],
    length: { field: 'summary', typicalWords: 80 },
  },
  sightings: {
    text: { sighting_id: 1 },
    keywords: [
      ...['owner', 'org_id', 'sector', 'org_country', 'region', 'actor', 'actor_tag'],
      ...['actor_class', 'type', 'infection_confidence', 'org_confidence', 'month'],
    ],
    numbers: ['date_added', 'first_seen', 'last_seen'],
    length: { field: 'sighting_id', typicalWords: 2 },
  },
  cves: {
    text: { cve_id: 4, nickname: 8, description: 1, vendor: 1, product: 1 },
    keywords: [
      ...['nickname', 'vendor', 'product', 'severity', 'attack_vector', 'attack_complexity'],
      ...['privileges_required', 'user_interaction', 'scope', 'confidentiality_impact'],
      ...['integrity_impact', 'availability_impact', 'ref_tags', 'has_patch', 'has_exploit'],
      ...['has_poc', 'kev', 'ransomware', 'rejected', 'cwe', 'category', 'status'],
    ],
    numbers: [
      'cvss_score',
      'exploitability_score',
      'impact_score',
      'epss',
      'kev_added',
      'kev_due',
      'published',
      'modified',
    ],
    length: { field: 'description', typicalWords: 50 },
  },
};
