import {
  BLANK_REPORT,
  type IndicatorCaution,
  type PublishingOptions,
  type ReportForm,
  type ReportReach,
} from '@farwatch/domain';

export const BANK = { id: 'bank', name: 'Quillfeather Bank' };
const UTILITY = { id: 'utility', name: 'Tidewrack Water' };

export const storyOptions: PublishingOptions = {
  scope: {
    subscriptions: [
      { id: 'public', name: 'Public' },
      { id: 'espionage', name: 'Espionage' },
    ],
    organisations: [BANK, UTILITY],
    isFixed: false,
  },
  tlps: ['CLEAR', 'GREEN', 'AMBER', 'AMBER+STRICT', 'RED'],
  categories: ['Espionage', 'Ransomware'],
  sectors: ['Energy', 'Finance'],
  regions: ['Americas', 'Europe'],
  actors: ['Velvet Heron'],
  techniques: [{ id: 'T1059.001', name: 'PowerShell' }],
};

export const storyForm: ReportForm = {
  ...BLANK_REPORT,
  reportId: 'TF-2099-014',
  title: 'Velvet Heron turns to edge gateways',
  date: '2099-03-14',
  summary: 'Three intrusions began at an unpatched gateway.',
  markdown: '## Findings\n\nVelvet Heron exploits CVE-2099-0001, and calls relay.example.',
  type: 'TF',
  tlp: 'AMBER',
  subscriptionIds: ['espionage'],
  actors: ['Velvet Heron'],
  cveIds: ['CVE-2099-0001'],
  techniqueIds: ['T1059.001'],
  iocs: [
    { type: 'domain', value: 'relay.example' },
    { type: 'ipv4', value: '10.0.0.5' },
  ],
};

export const storyCaution: IndicatorCaution = {
  type: 'ipv4',
  value: '10.0.0.5',
  reason: 'private',
  warninglists: [],
};

export const storyReach: ReportReach = {
  readers: [BANK],
  lockedOut: [UTILITY],
  mailCount: 12,
  duplicates: [],
};
