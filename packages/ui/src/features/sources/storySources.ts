import type { LiveSource, SourceRun } from '@farwatch/domain';

export const storyRun: SourceRun = {
  file: null,
  startedAt: '2099-03-14T06:00:00.000Z',
  endedAt: '2099-03-14T06:02:00.000Z',
  added: 1204,
  updated: 87,
  unchanged: 12,
  rejected: 0,
  rejections: [],
  error: null,
};

export const storySource: LiveSource = {
  id: 'nvd',
  kind: 'nvd',
  name: 'NVD',
  address: 'https://nvd.example/rest/json/cves/2.0',
  defaultAddress: 'https://nvd.example/rest/json/cves/2.0',
  subscription: null,
  tokenHeader: 'apiKey',
  isEnabled: true,
  schedule: 'twoHourly',
  lastRun: storyRun,
  nextRunAt: '2099-03-14T08:00:00.000Z',
  currentTo: storyRun.startedAt,
};

export const storyFeed: LiveSource = {
  ...storySource,
  id: 'harbour-isac',
  kind: 'misp',
  name: 'Harbour ISAC',
  address: 'https://feed.example/misp/',
  defaultAddress: null,
  subscription: 'Infrastructure',
  tokenHeader: 'Authorization',
};

const done = async (): Promise<null> => null;
export const storyActions = {
  addFeed: done,
  change: done,
  removeFeed: done,
  run: done,
  upload: done,
};
