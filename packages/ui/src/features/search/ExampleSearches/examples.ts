import type { SearchScope } from '@farwatch/domain';

/** Queries are written alike in every language. Each finds something in the sample. */
export const EXAMPLES: Readonly<Record<SearchScope, readonly string[]>> = {
  all: ['log4j', 'Fancy Bear', '203.0.113[.]42', 'kev:true AND cvss_score:>=9'],
  reports: [
    'ransomware AND sector:healthcare',
    '"supply chain" AND NOT tlp:RED',
    'technique:T1566*',
  ],
  myReports: ['phishing AND sector:finance', 'ioc:* AND NOT tlp:RED'],
  actors: ['name:(*bear OR *stoat)', 'priority:High AND sector:energy', 'technique:T1566*'],
  sightings: [
    'org_country:Germany OR org_country:France',
    'infection_confidence:High AND first_seen_from:2026-01-01',
  ],
  iocs: ['203.0.113[.]42', 'hxxp://203.0.113[.]42/login 2001:db8::1'],
  aiSearch: [],
  cves: ['log4j', 'kev:true AND cvss_score:>=9', 'epss:[0.1 TO 1] AND NOT has_patch:true'],
};
