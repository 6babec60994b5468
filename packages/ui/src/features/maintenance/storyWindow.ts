import type { MaintenanceWindow } from '@farwatch/domain';

export const storyWindow: MaintenanceWindow = {
  id: '1',
  fromDate: '2099-01-04T22:00:00.000Z',
  toDate: '2099-01-05T01:00:00.000Z',
  message: 'We are moving to new disks.',
  phase: 'announced',
};
