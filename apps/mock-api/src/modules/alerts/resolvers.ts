import type { AlertSettings } from '@farwatch/domain';
import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';
import { markRead, readInbox } from './inbox';
import { changeAlertSettings, readAlertSettings } from './settings';

export const alertOperations: Operations = {
  inbox: [signedIn, ({ size }, context) => readInbox(context, size)],
  alertSettings: [signedIn, (_, { db, viewer }) => readAlertSettings(db, viewer.userId)],
  markAlertRead: [
    signedIn,
    ({ id, andOlder }, context) => markRead(context, id, andOlder).then(() => true),
  ],
  updateAlertSettings: [
    signedIn,
    (changes, { db, viewer }) => {
      const given = Object.entries(changes).filter(([, value]) => value !== undefined);
      const settings: Partial<AlertSettings> = Object.fromEntries(given);
      return changeAlertSettings(db, viewer.userId, settings);
    },
  ],
};
