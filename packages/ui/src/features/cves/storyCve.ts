import {
  NVD_SOURCE,
  type AffectedProduct,
  type ConfigurationNode,
  type CveDetail,
} from '@farwatch/domain';
import { actor, cve as summary, report } from '../lists/storyRows';

const noChange = {
  before: null,
  after: null,
  added: [],
  removed: [],
  addedCount: 0,
  removedCount: 0,
};

export const configurations: ConfigurationNode[] = [
  {
    operator: 'AND',
    children: [
      {
        operator: 'OR',
        matches: [
          {
            uri: 'cpe:2.3:a:acme:gate:*',
            vulnerable: true,
            minVersion: '4.0',
            minInclusive: true,
            maxVersion: '4.2',
          },
          { uri: 'cpe:2.3:a:acme:gate:3.9:beta1:pro:fr', vulnerable: true },
        ],
      },
      { operator: 'OR', matches: [{ uri: 'cpe:2.3:o:initech:rack_os:-', vulnerable: false }] },
      {
        operator: 'OR',
        negate: true,
        matches: [{ uri: 'cpe:2.3:a:acme:shield:*', vulnerable: false }],
      },
    ],
  },
];

export const affected: AffectedProduct[] = [
  {
    source: 'psirt@acme.example',
    role: 'cna',
    vendor: 'Acme',
    product: 'Gate',
    defaultStatus: 'unaffected',
    versions: [
      {
        version: '0',
        lessThan: '4.2',
        status: 'affected',
        changes: [{ at: '3.9.7', status: 'unaffected' }],
      },
    ],
  },
];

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
      exploitabilityScore: 3.9,
      impactScore: 5.9,
      vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
    },
    {
      version: '4.0',
      source: 'psirt@acme.example',
      score: 9.3,
      vector: 'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    },
  ],
  status: 'Analyzed',
  categories: ['VPN'],
  areNicknamesEdited: false,
  configurations,
  affected,
  affectedProducts: [
    {
      vendor: 'acme',
      parsedVendor: 'Acme',
      product: 'gate',
      parsedProduct: 'Gate',
      type: 'APPLICATION',
    },
  ],
  relatedCves: [
    { cveId: 'CVE-2099-9001', cvssScore: 7.5, nicknames: [], relation: 'DESCRIPTION' },
    { cveId: 'CVE-2099-10002', cvssScore: null, nicknames: ['GateSlam'], relation: 'PRODUCT' },
  ],
  history: [
    {
      changedAt: '2099-03-01T08:00:00.000Z',
      source: 'nvd',
      changes: [
        { ...noChange, field: 'score', before: '3.7 (CVSS 3.1)', after: '9.8 (CVSS 3.1)' },
        {
          ...noChange,
          field: 'description',
          before: 'A flaw in Gate.',
          after: summary.description,
        },
        {
          ...noChange,
          field: 'references',
          added: ['https://acme.example/advisories/7'],
          addedCount: 1,
        },
      ],
    },
  ],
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
  tags: [],
  categories: [],
  configurations: [],
  affected: [],
  affectedProducts: [],
  relatedCves: [],
  history: [],
  references: [],
  reports: [],
  actors: [],
};
