import { readSetting, writeSetting } from '../../database/settings';
import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';
import { Refusal } from '../../refusal';
import { opens } from '../administration/policies';

export const maintenanceOperations: Operations = {
  serviceInformation: [
    signedIn,
    async (_, { db }) => ({ text: (await readSetting(db, 'service_information')) ?? '' }),
  ],
  updateServiceInformation: [
    opens('service'),
    async ({ text }, { db }) => {
      if (text.length > 4000) throw new Refusal('BAD_USER_INPUT', 'At most 4,000 characters.');
      await writeSetting(db, 'service_information', text.trim());
      return { text: text.trim() };
    },
  ],
};
