import type { BuiltInSource, LiveSourceKind, SourceSchedule } from '@farwatch/domain';
import type { ImportRecord } from '../../import/records';

interface BuiltIn {
  readonly name: string;
  readonly address: string;
  readonly schedule: SourceSchedule;
  /** Fetched from under the address, unless the address itself names a file. */
  readonly files?: readonly string[];
}

export const BUILT_INS: Record<BuiltInSource, BuiltIn> = {
  nvd: {
    name: 'NVD',
    address: 'https://services.nvd.nist.gov/rest/json/cves/2.0',
    schedule: 'twoHourly',
  },
  kev: {
    name: 'CISA KEV',
    address: 'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json',
    schedule: 'sixHourly',
  },
  epss: {
    name: 'EPSS',
    address: 'https://epss.empiricalsecurity.com/epss_scores-current.csv.gz',
    schedule: 'daily',
  },
  attack: {
    name: 'MITRE ATT&CK',
    address: 'https://raw.githubusercontent.com/mitre-attack/attack-stix-data/master/',
    schedule: 'weekly',
    files: ['enterprise', 'mobile', 'ics'].map((name) => `${name}-attack/${name}-attack.json`),
  },
  galaxy: {
    name: 'MISP galaxies',
    address: 'https://raw.githubusercontent.com/MISP/misp-galaxy/main/clusters/',
    schedule: 'weekly',
    files: [
      'threat-actor',
      'microsoft-activity-group',
      'tool',
      'sector',
      'region',
      'country',
      'target-information',
    ].map((name) => `${name}.json`),
  },
};

const TAKES: Record<LiveSourceKind, readonly [string, ...ImportRecord['kind'][]]> = {
  nvd: ['CVE records', 'cve'],
  kev: ['KEV entries', 'kev'],
  epss: ['EPSS scores', 'epss'],
  attack: ['ATT&CK groups and techniques', 'actor', 'technique'],
  galaxy: ['galaxy clusters', 'actor', 'glossary'],
  misp: ['MISP events with a UUID', 'report', 'sighting'],
};

/** Keeps an error page, or a private report uploaded by mistake, from being published. */
export function whyNotTaken(kind: LiveSourceKind, record: ImportRecord): string | null {
  const [what, ...kinds] = TAKES[kind];
  const isTaken =
    kinds.includes(record.kind) &&
    (record.kind !== 'report' || record.report.key?.startsWith('misp:'));
  return isTaken ? null : `this source takes only ${what}`;
}
