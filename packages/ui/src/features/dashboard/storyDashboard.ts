import { abilityFor, rulesFor, timeBuckets } from '@farwatch/domain';
import type { Bar, Figure, WidgetData, WidgetKind } from '@farwatch/domain';

export const STORY_ABILITY = abilityFor('CNTNT', rulesFor('CNTNT'), {
  dossiers: true,
  sightings: true,
  cves: true,
  feed: true,
});

const figure = (key: string, count: number): Figure => ({
  ...{ key, label: key, count },
  link: `/list?of=${key}`,
});
const figuresOf = (counts: Record<string, number>): Figure[] =>
  Object.entries(counts).map(([key, count]) => figure(key, count));
const ranked = (counts: Record<string, number>): Bar[] =>
  figuresOf(counts).map((one) => ({ ...one, parts: [] }));

const columns = timeBuckets('2098-07-01', '2099-06-30').map(({ from, label }, index): Bar => {
  const parts = figuresOf({ MEDIUM: 40 + index, HIGH: 30 - index, CRITICAL: 2 * index + 1 });
  return { ...figure(from, 71 + 2 * index), label, parts };
});

const reports = [
  'Grey Heron returns',
  'A loader in three stages',
  'Fraud at the tills',
  'June',
].map((title, index) => ({
  title,
  link: `/document/${index}`,
  summary: 'The group has moved from scanning to hands-on intrusion, and keeps its old servers.',
  date: `2099-06-2${9 - index}`,
  tlp: 'AMBER' as const,
  actors: ['Grey Heron'],
  publisher: null,
  iocCount: 12 * index + 1,
  isNew: index === 0,
}));

const cves = [9.8, 7.5, null].map((score, index) => ({
  score,
  cveId: `CVE-2099-100${index}`,
  subject: 'Acme Gateway 4.2',
  date: '2099-06-28',
  isKev: index === 0,
  isNew: index < 2,
}));

export const STORY_ACTOR = {
  tag: 'grey-heron',
  name: 'Grey Heron',
  priority: 'High',
  origin: 'Unknown',
  actorType: 'Criminal',
  summary: 'An access broker that sells footholds in payment firms.',
  date: '2099-06-27',
  imageUrl: null,
  isNew: true,
};

const ofReports = { total: figure('reports', 214), reports };

export const STORY_WIDGETS = {
  changes: {
    figures: figuresOf({ exposures: 3, kev: 1, cves: 1204, reports: 9, actors: 0 }),
    since: '2099-06-27T17:05:00.000Z',
  },
  exposure: {
    cves,
    total: figure('exposures', 12),
    figures: figuresOf({ KEV: 1, AFFECTED: 9, POSSIBLY_AFFECTED: 3 }),
  },
  cveChart: { total: figure('cves', 984), bars: columns },
  cveStat: { figures: figuresOf({ all: 984, affectsUs: 12, kev: 7, critical: 144 }) },
  cveList: { total: figure('cves', 7), cves },
  reportEvent: ofReports,
  reportCarousel: ofReports,
  indicatorEvent: ofReports,
  actor: { total: ofReports.total, bars: ranked({ 'Grey Heron': 14, 'Red Kite': 5 }) },
  actorOfTheMonth: { actors: [STORY_ACTOR], figures: figuresOf({ reports: 4, sightings: 31 }) },
  actorEvent: { total: figure('actors', 1), actors: [STORY_ACTOR] },
  tags: { total: ofReports.total, bars: ranked({ loader: 21, phishing: 13, vpn: 2 }) },
  chart: { total: ofReports.total, bars: columns.map((bar) => ({ ...bar, parts: [] })) },
  stat: { figures: figuresOf({ reports: 214, actors: 40, cves: 28_004 }) },
  serviceInformation: { text: 'The desk is **closed** on Friday.', bars: ranked({ Public: 9 }) },
} satisfies Record<WidgetKind, WidgetData>;
