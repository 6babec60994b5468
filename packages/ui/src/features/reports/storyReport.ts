import type { LinkedReport, ReaderRating, ReportDetail, ReportIndicator } from '@farwatch/domain';
import { report as summary } from '../lists/storyRows';

const plain = { comment: null, isBenign: false, warnings: [] };

export const indicators: ReportIndicator[] = [
  { ...plain, type: 'ipv4', value: '203.0.113.42', comment: 'Serves the first stage' },
  {
    ...plain,
    type: 'url',
    value: 'https://cdn.example/a',
    warnings: ['Content delivery networks'],
  },
  { ...plain, type: 'domain', value: 'supplier.example', isBenign: true },
];

export const report: ReportDetail = {
  ...summary,
  markdown: [
    'Paper Heron broke in through CVE-2099-10001, then called 203.0.113.42.',
    '## What we see',
    'Each loader is signed on the day that it is sent.',
    '### Certificates',
    'All belong to suppliers with fewer than ten staff.',
    '## What to do',
    '1. Revoke the certificates.\n2. Hunt for the loader.',
  ].join('\n\n'),
  hostileHosts: ['203.0.113.42'],
  actors: [{ tag: 'paper-heron', mentions: ['Paper Heron'] }],
  subscriptions: ['Espionage'],
  techniques: [{ key: 'technique', value: 'T1553.002', label: 'T1553.002 Code Signing' }],
  cveIds: ['CVE-2099-10001'],
  iocCount: indicators.length,
  original: { name: 'TF-2099-014.pdf', url: '/api/reports/r1/file' },
  iocsUrl: '/api/ioc/download?report_id=r1',
  canDelete: false,
  rating: null,
  feedback: null,
  readerRatings: null,
  favouriteUsers: [],
};

export const referenced: LinkedReport = { ...summary, id: 'r2', title: 'A year of Paper Heron' };

export const related: LinkedReport = {
  ...summary,
  id: 'r3',
  title: 'Stolen certificates at three suppliers',
  shared: { actors: ['Paper Heron'], cveIds: [], techniqueCount: 1, iocCount: 12 },
};

const reader = { date: '2099-03-04', organisationName: 'Example Energy' };

export const readerRatings: ReaderRating[] = [
  { ...reader, email: 'one@energy.example', rating: 5, feedback: 'The hunt queries found it.' },
  { ...reader, email: 'two@energy.example', rating: 2, feedback: null },
];
