import type {
  ActorSummary,
  CveSummary,
  Facet,
  Highlight,
  IocRow,
  NamedCount,
  ReportSummary,
  Sighting,
} from '@farwatch/domain';

export function highlight(field: string, text: string, word: string): Highlight {
  const start = text.indexOf(word);
  return { field, text, ranges: [{ start, end: start + word.length }] };
}

const TITLE = 'Paper Heron moves to signed loaders';

export const report: ReportSummary = {
  id: 'r1',
  reportId: 'TF-2099-014',
  title: TITLE,
  summary: 'The group now signs its first stage with certificates stolen from small suppliers.',
  nicknames: ['Paper Heron'],
  createdDate: '2099-03-01T23:30:00Z',
  uploadedDate: '2099-03-02T08:00:00Z',
  tlp: 'AMBER',
  reportType: 'TF',
  publisher: 'Farwatch Research',
  tags: [
    { key: 'actor', value: 'paper-heron', label: 'Paper Heron' },
    { key: 'sector', value: 'Energy' },
    { key: 'region', value: 'Europe' },
  ],
  iocCount: 14,
  isOrganisationReport: false,
  highlights: [
    highlight('title', TITLE, 'Heron'),
    highlight('body', '…the operators of Heron came back within a week…', 'Heron'),
  ],
};

export const actor: ActorSummary = {
  id: 'a1',
  tag: 'paper-heron',
  primaryName: 'Paper Heron',
  aliases: ['UNIT-12', 'Reedwalker', 'Grey Wader', 'Marsh Kite', 'Stilt', 'Origami', 'Egret'],
  priority: 'High',
  isPriorityDerived: true,
  origin: 'Ruritania',
  actorType: 'Espionage',
  firstSeen: '2091-06-01',
  lastUpdated: '2099-03-01',
  imageUrl: null,
  highlights: [highlight('alias', 'Egret', 'Egret')],
};

export const cve: CveSummary = {
  cveId: 'CVE-2099-10001',
  description: 'Acme Gate before 4.2 lets a remote attacker run code through a crafted header.',
  cvssScore: 9.8,
  created: '2099-02-11',
  isRejected: false,
  cisaKev: true,
  kev: {
    dateAdded: '2099-02-14',
    dueDate: '2099-03-07',
    requiredAction: 'Upgrade to 4.2.',
    isRansomware: true,
  },
  epssScore: 0.943,
  nicknames: ['GateCrash'],
  tags: ['Patch'],
  vendors: [
    {
      vendor: 'acme',
      parsedVendor: 'Acme',
      products: [{ product: 'gate', parsedProduct: 'Gate' }],
    },
  ],
  highlights: [],
};

export const sighting: Sighting = {
  id: 'S-004217',
  firstSeen: '2099-02-03T10:00:00Z',
  lastSeen: '2099-02-20T10:00:00Z',
  evidence: ['DNS', 'Netflow'],
  infectionConfidence: 'High',
  orgConfidence: 'Medium',
  actor: { tag: 'paper-heron', name: 'Paper Heron', hasDossier: true },
  actorClass: 'Espionage',
  orgId: '5f1c9a7e20b4',
  country: 'Norway',
  sector: 'Energy',
  region: 'Europe',
};

export const ioc: IocRow = {
  id: 'i1',
  signature: '203.0.113.42',
  type: 'ipv4',
  original: '203.0.113[.]42',
  reason: 'EXACT',
  isSubscribed: true,
  report: { id: 'r1', title: TITLE, isOrganisationReport: false },
  tlp: 'GREEN',
  source: 'Farwatch Research',
  date: '2099-03-01',
  priority: 'High',
  confidence: 'Medium',
  isBenign: false,
  warnings: [],
  actors: [{ tag: 'paper-heron', name: 'Paper Heron', hasDossier: true }],
};

const counted = (...names: string[]): NamedCount[] =>
  names.map((name, index) => ({ name, count: Math.round(1200 / (index + 1)) }));

export const countries = counted('Norway', 'Brazil', 'United States', 'Japan', 'Singapore');
export const sectors = counted(
  'Energy',
  'Finance',
  'Health',
  'Defence',
  'Retail',
  'Legal',
  'Transport',
  'Media',
);

export const facets: Facet[] = [
  { key: 'actor', values: [{ value: 'paper-heron', label: 'Paper Heron', count: 12 }] },
  { key: 'type', values: [{ value: 'TF', label: 'TF', count: 9 }] },
  {
    key: 'sector',
    values: sectors.map(({ name, count }) => ({ value: name, label: name, count })),
  },
];
