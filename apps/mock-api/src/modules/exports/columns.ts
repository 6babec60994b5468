import type {
  CveSummary,
  DossierSummary,
  ReportSummary,
  Sighting,
} from '@farwatch/api-client/contract';
import type { Tlp } from '@farwatch/domain';
import type { Columns } from './csv';

export type Marked<Row> = Row & { readonly tlp: Tlp };

const day = (date: string | null): string | null => date?.slice(0, 10) ?? null;
const tagged = (type: string) => (report: ReportSummary) =>
  report.tags.filter((tag) => tag.type === type).map(({ value }) => value);

export const REPORT_COLUMNS: Columns<ReportSummary> = {
  ID: (report) => report.id,
  'Report ID': (report) => report.reportId,
  Title: (report) => report.title,
  TLP: (report) => `TLP:${report.tlpStatus}`,
  Date: (report) => day(report.createdDate),
  'Date Added': (report) => day(report.uploadedDate),
  Type: (report) => report.reportType,
  Publisher: (report) => report.publisher,
  Actors: (report) => report.nicknames,
  Categories: tagged('category'),
  Sectors: tagged('sector'),
  Regions: tagged('region'),
  Tags: tagged('tag'),
  IOCs: (report) => report.iocCount,
  Summary: (report) => report.summary,
};

export const ACTOR_COLUMNS: Columns<Marked<DossierSummary>> = {
  Tag: (actor) => actor.tag,
  Name: (actor) => actor.primaryName,
  Aliases: (actor) => actor.aliases,
  Priority: (actor) => actor.priority,
  'Priority Derived': (actor) => actor.isPriorityDerived,
  Origin: (actor) => actor.origin,
  Type: (actor) => actor.actorType,
  'First Seen': (actor) => day(actor.firstSeen),
  'Last Updated': (actor) => day(actor.lastUpdated),
  TLP: (actor) => `TLP:${actor.tlp}`,
};

export const SIGHTING_COLUMNS: Columns<Marked<Sighting>> = {
  'Sighting ID': (sighting) => sighting.sightingId,
  'Org ID': (sighting) => sighting.orgId,
  Sector: (sighting) => sighting.orgSector,
  Country: (sighting) => sighting.orgCountry,
  Region: (sighting) => sighting.orgRegion,
  'First Seen': (sighting) => sighting.firstSeen,
  'Last Seen': (sighting) => sighting.lastSeen,
  Actor: (sighting) => sighting.actorPrimaryName,
  'Actor class': (sighting) => sighting.actorType,
  Type: (sighting) => sighting.tipoEvidence,
  'Infection Conf': (sighting) => sighting.infectionConfidence,
  'Org Conf': (sighting) => sighting.orgConfidence,
  TLP: (sighting) => `TLP:${sighting.tlp}`,
};

export const CVE_COLUMNS: Columns<CveSummary> = {
  CVE: (cve) => cve.cveId,
  'CVSS Score': (cve) => cve.cvssScore,
  'CVSS Version': (cve) => cve.cvssVersion,
  Severity: (cve) => cve.severity,
  KEV: (cve) => cve.cisaKev,
  EPSS: (cve) => cve.epssScore,
  Published: (cve) => day(cve.created),
  Updated: (cve) => day(cve.modified),
  Nicknames: (cve) => cve.nicknames,
  Vendors: (cve) => cve.vendors.map(({ parsedVendor }) => parsedVendor),
  Products: (cve) =>
    cve.vendors.flatMap(({ products }) => products.map(({ parsedProduct }) => parsedProduct)),
  Description: (cve) => cve.description,
  'KEV Added': (cve) => cve.kev?.dateAdded ?? null,
  'KEV Due': (cve) => cve.kev?.dueDate ?? null,
  Ransomware: (cve) => cve.kev?.isRansomware ?? false,
  CWE: (cve) => cve.weaknesses,
  Categories: (cve) => cve.categories,
  Rejected: (cve) => cve.isRejected,
  TLP: () => 'TLP:CLEAR',
};
