import { timeOf, type SearchDocument } from '../../search/engine';
import type { StoredCve } from './records';

export const REJECTED = 'Rejected';

export function cveDocuments(cves: readonly StoredCve[]): SearchDocument[] {
  return cves.map((cve) => {
    const [, year = 0, number = 0] = cve.cveId.split('-').map(Number);
    return {
      id: cve.id,
      tieBreak: year * 1e10 + number,
      // Of the CVEs that match alike, an analyst most often means the exploited or the grave one.
      prominence:
        1 + (cve.cisaKev ? 0.5 : 0) + (cve.epssScore ?? 0) / 4 + (cve.cvssScore ?? 0) / 100,
      values: {
        cve_id: cve.cveId,
        nickname: cve.nicknames,
        description: [cve.description, cve.title],
        vendor: cve.vendors.map(({ vendor }) => vendor),
        product: cve.vendors.flatMap(({ products }) => products.map(({ product }) => product)),
        severity: cve.severity,
        attack_vector: cve.attackVector,
        attack_complexity: cve.attackComplexity,
        privileges_required: cve.privilegesRequired,
        user_interaction: cve.userInteraction,
        scope: cve.scope,
        confidentiality_impact: cve.confidentialityImpact,
        integrity_impact: cve.integrityImpact,
        availability_impact: cve.availabilityImpact,
        ref_tags: cve.referenceTags,
        has_patch: String(cve.hasPatch),
        has_exploit: String(cve.hasExploit),
        has_poc: String(cve.hasPoc),
        kev: String(cve.cisaKev),
        ransomware: String(cve.kev?.isRansomware ?? false),
        rejected: String(cve.isRejected),
        cwe: cve.weaknesses,
        category: cve.categories,
        status: cve.isRejected ? REJECTED : cve.status,
      },
      numbers: {
        cvss_score: cve.cvssScore,
        exploitability_score: cve.exploitabilityScore,
        impact_score: cve.impactScore,
        epss: cve.epssScore,
        kev_added: timeOf(cve.kev?.dateAdded),
        kev_due: timeOf(cve.kev?.dueDate),
        published: timeOf(cve.created),
        modified: timeOf(cve.modified),
      },
    };
  });
}
