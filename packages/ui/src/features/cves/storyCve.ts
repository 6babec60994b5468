import { NVD_SOURCE, type CveDetail } from '@farwatch/domain';
import { actor, cve as summary, report } from '../lists/storyRows';

export const cve: CveDetail = {
  ...summary,
  modified: '2099-03-01',
  metrics: [
    {
      version: '3.1',
      source: 'psirt@acme.example',
      type: 'Secondary',
      score: 3.7,
      vector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
    },
    {
      version: '3.1',
      source: NVD_SOURCE,
      type: 'Primary',
      score: 9.8,
      vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
    },
    {
      version: '4.0',
      source: 'psirt@acme.example',
      score: 9.3,
      vector: 'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    },
  ],
  exploitabilityScore: 3.9,
  impactScore: 5.9,
  kev: {
    dateAdded: '2099-02-14',
    dueDate: '2099-03-07',
    requiredAction: 'Upgrade to 4.2.',
    isRansomware: true,
  },
  epssPercentile: 0.997,
  weaknesses: ['CWE-78'],
  references: [
    { url: 'ftp://files.acme.example/gate-4.2.txt', tags: [] },
    { url: 'https://acme.example/advisories/7', tags: ['Patch', 'Vendor Advisory'] },
  ],
  reports: [report],
  actors: [{ ...actor, highlights: [] }],
};

export const bareCve: CveDetail = {
  ...cve,
  cvssScore: null,
  metrics: [],
  cisaKev: false,
  kev: null,
  epssScore: null,
  nicknames: [],
  vendors: [],
  weaknesses: [],
  references: [],
  reports: [],
  actors: [],
};
