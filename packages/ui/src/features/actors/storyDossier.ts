import type { ActorCve, ActorProfile, ActorRecord, ActorTechnique } from '@farwatch/domain';
import { actor as card, cve, report } from '../lists/storyRows';

export const littleKnown: ActorProfile = {
  ...card,
  ...{ primaryName: 'Pewter Heron', tag: 'pewter-heron', priority: 'Low', isPriorityDerived: true },
  ...{ origin: null, actorType: null, firstSeen: null, summary: null, severity: null },
  ...{ attribution: null, capabilityLevel: null, aliases: [], capabilities: [], tools: [] },
  ...{ targetedRegions: [], targetedCountries: [], targetedSectors: [], targetedOther: [] },
  ...{ relationships: [], references: [], editedFields: [], sources: ['Example catalogue'] },
  tlp: 'CLEAR',
  priorityBasis: { reports: 0, recentReports: 0, recentSightings: 0 },
};

export const actor: ActorProfile = {
  ...littleKnown,
  priority: 'High',
  priorityBasis: { reports: 6, recentReports: 5, recentSightings: 130 },
  aliases: ['Tin Egret', 'FWX-900'],
  origin: 'Karsovia',
  actorType: 'Espionage',
  firstSeen: '2094-05-01T00:00:00.000Z',
  summary: 'Pewter Heron steals **shipping schedules** through flaws such as CVE-2099-0001.',
  severity: 'Critical',
  attribution: 'A contractor to the Karsovian navy (moderate confidence)',
  capabilityLevel: 'Advanced',
  capabilities: ['Rapid exploitation', 'Key theft'],
  targetedRegions: ['Northern Europe'],
  targetedCountries: ['Norway', 'Finland'],
  targetedSectors: ['Transport', 'Energy'],
  targetedOther: ['Harbour pilots'],
  relationships: [{ tag: 'lead-crane', name: 'Lead Crane', relationship: 'Shares tools with' }],
  tools: [
    { name: 'Bilgepump', description: 'A backdoor that wakes at high tide.' },
    { name: 'Reedpipe', description: null },
  ],
  references: ['https://research.example/pewter-heron'],
  sources: ['MITRE ATT&CK', 'Example catalogue'],
  tlp: 'AMBER',
  editedFields: ['origin'],
};

const NO_REPORTS = { totalCount: 0, rows: [] };

export const quiet: ActorRecord = {
  today: '2099-06-15',
  reports: NO_REPORTS,
  myReports: NO_REPORTS,
  undatedCount: 0,
  sightingCount: 0,
  months: [],
};

export const record: ActorRecord = {
  ...quiet,
  reports: { totalCount: 6, rows: [{ ...report, tlp: 'GREEN', highlights: [] }] },
  undatedCount: 1,
  sightingCount: 170,
  months: [
    { month: '2096-02', reports: 1, sightings: 0 },
    { month: '2098-11', reports: 2, sightings: 40 },
    { month: '2099-05', reports: 3, sightings: 130 },
  ],
};

function technique(
  id: string,
  name: string | null,
  tactics: string[],
  more?: Partial<ActorTechnique>,
): ActorTechnique {
  return {
    id,
    name,
    tactics,
    parentName: null,
    domain: 'enterprise-attack',
    isInDossier: true,
    reportCount: 0,
    ...more,
  };
}

export const techniques: ActorTechnique[] = [
  technique('T1901', 'Manifest Wiping', ['impact'], { isInDossier: false, reportCount: 1 }),
  ...['Tide', 'Berth', 'Cargo', 'Crew', 'Customs', 'Fuel'].map((lure, index) =>
    technique(`T1902.00${index + 1}`, `${lure} Notices`, ['initial-access'], {
      parentName: 'Harbour Lures',
      reportCount: Math.max(0, 3 - index),
    }),
  ),
  technique('T1999', null, []),
  technique('T0899', 'Crane Stalling', ['impair-process-control'], { domain: 'ics-attack' }),
];

export const cves: ActorCve[] = [
  { cveId: cve.cveId, reportCount: 3, record: { ...cve, highlights: [] } },
  { cveId: 'CVE-2099-9999', reportCount: 1, record: null },
];
