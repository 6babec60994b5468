import type { SearchScope } from '@farwatch/domain';

const REPORT_EXAMPLES = [
  'ransomware AND sector:energy',
  'title:"supply chain" AND NOT tlp:CLEAR',
  'technique:T1566*',
];

/** Queries are written alike in every language. */
export const EXAMPLES: Readonly<Record<SearchScope, readonly string[]>> = {
  all: ['log4j', 'Fancy Bear', '203.0.113[.]42', 'kev:true AND cvss_score:>=9'],
  reports: REPORT_EXAMPLES,
  myReports: REPORT_EXAMPLES,
  actors: ['name:*bear', 'priority:High AND sector:energy', 'technique:T1566*'],
  sightings: [
    'org_country:Germany OR org_country:France',
    'infection_confidence:High AND first_seen_from:2026-01-01',
  ],
  iocs: ['203.0.113[.]42', 'hxxps[://]login[.]example/reset 2001:db8::1'],
  aiSearch: [],
  cves: ['log4j', 'kev:true AND cvss_score:>=9', 'epss:[0.5 TO 1] AND NOT has_patch:true'],
};
