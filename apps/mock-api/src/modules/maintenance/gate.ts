import type { MaintenanceWindow } from '@farwatch/domain';
import { untranslated } from '../../i18n/message';
import type { Installation } from '../../installation';
import { Refusal } from '../../refusal';
import type { Viewer } from '../accounts/viewer';
import { comingWindows } from './windows';

export async function windowUnderWay(
  installation: Installation,
): Promise<MaintenanceWindow | undefined> {
  return (await comingWindows(installation)).find(({ phase }) => phase === 'underWay');
}

export async function refuseDuringMaintenance(
  installation: Installation,
  { role }: Pick<Viewer, 'role'>,
): Promise<void> {
  const window = role === 'GLBADM' ? undefined : await windowUnderWay(installation);
  if (!window) return;
  const { fromDate, toDate } = window;
  const retryAfter = Math.ceil((Date.parse(toDate) - installation.now().getTime()) / 1000);
  const message = `The portal is down for maintenance until ${toDate}.`;
  throw new Refusal('MAINTENANCE', untranslated(message), { fromDate, toDate, retryAfter });
}
