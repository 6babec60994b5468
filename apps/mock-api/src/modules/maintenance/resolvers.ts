import { LONGEST_SERVICE_INFORMATION } from '@farwatch/domain';
import { readSetting, writeSetting } from '../../database/settings';
import type { Context } from '../../http/context';
import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { asAdministrator, opens } from '../administration/policies';
import { audit } from '../audit/record';
import { comingWindows, removeWindow, saveWindow } from './windows';

const runsTheService = opens('service');

async function saveInformation(context: Context, text: string): Promise<{ text: string }> {
  if (text.length > LONGEST_SERVICE_INFORMATION) {
    const message = say('maintenance:informationTooLong', {
      count: LONGEST_SERVICE_INFORMATION,
      length: text.length,
    });
    throw new Refusal('BAD_USER_INPUT', message);
  }
  await writeSetting(context.db, 'service_information', text);
  const detail = text || 'Taken down';
  await audit(context, 'serviceInformationChanged', 'Service information', { detail });
  return { text };
}

export const maintenanceOperations: Operations = {
  serviceInformation: [
    signedIn,
    async (_, { db }) => ({ text: (await readSetting(db, 'service_information')) ?? '' }),
  ],
  updateServiceInformation: [
    runsTheService,
    ({ text }, context) =>
      asAdministrator(context, (within) => saveInformation(within, text.trim())),
  ],
  maintenance: [signedIn, async (_, context) => (await comingWindows(context))[0] ?? null],
  maintenanceWindows: [runsTheService, (_, context) => comingWindows(context)],
  saveMaintenanceWindow: [
    runsTheService,
    (args, context) => asAdministrator(context, (within) => saveWindow(within, args)),
  ],
  removeMaintenanceWindow: [
    runsTheService,
    async ({ id }, context) => {
      await asAdministrator(context, (within) => removeWindow(within, id));
      return true;
    },
  ],
};
