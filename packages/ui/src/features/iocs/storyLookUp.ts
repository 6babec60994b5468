import type { LookedUpIoc, WatchedIoc } from '@farwatch/domain';
import { ioc } from '../lists/storyRows';

export const unknown = (value: string): LookedUpIoc => ({
  original: value,
  value,
  type: 'domain',
  status: 'UNKNOWN',
  problem: null,
  matches: [],
  warnings: [],
  isWatched: false,
});

export const everyStatus: LookedUpIoc[] = [
  unknown('nope.example'),
  { ...unknown('quiet.example'), isWatched: true },
  {
    ...unknown('203.0.113.42'),
    type: 'ipv4',
    status: 'MATCHED',
    warnings: ['Documentation ranges'],
    matches: [
      ioc,
      {
        ...ioc,
        id: 'i2',
        signature: '203.0.113.0/24',
        type: 'cidr',
        reason: 'INSIDE_RANGE',
        report: { id: 'r2', title: 'A hosting range', isOrganisationReport: false },
      },
    ],
  },
  { ...unknown('paid.example'), status: 'OUTSIDE_SUBSCRIPTION' },
  { ...unknown('updates.example'), status: 'BENIGN', warnings: ['Update servers'] },
  {
    ...unknown('192.0.2.010'),
    value: null,
    type: null,
    status: 'INVALID',
    problem: 'leading-zero',
  },
];

const watchedDomain: WatchedIoc = {
  id: 'w1',
  value: 'nope.example',
  type: 'domain',
  note: 'Seen at the proxy',
  addedBy: 'Quinn Example',
  addedAt: '2099-02-01T09:00:00Z',
  status: 'UNKNOWN',
  report: null,
};

export const watched: WatchedIoc[] = [
  watchedDomain,
  { ...watchedDomain, id: 'w2', value: 'evil.example', status: 'MATCHED', report: ioc.report },
];
