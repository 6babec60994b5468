import type { AlertSettings } from '@farwatch/domain';
import type { Installation } from '../../installation';
import { loadViewer, type Viewer } from '../accounts/viewer';
import { readAlertSettings } from './settings';

export interface Reader {
  readonly viewer: Viewer;
  readonly settings: AlertSettings;
}

/** The registered users of these organisations who may sign in now. */
export async function readersIn(
  { db, now }: Pick<Installation, 'db' | 'now'>,
  organisationIds: readonly number[],
): Promise<Reader[]> {
  const users = await db
    .selectFrom('users')
    .select('id')
    .where('organisation_id', 'in', organisationIds)
    .where('invited_at', 'is', null)
    .orderBy('id')
    .execute();
  const readers: Reader[] = [];
  for (const { id } of users) {
    const viewer = await loadViewer(db, id, now());
    if (viewer) readers.push({ viewer, settings: await readAlertSettings(db, id) });
  }
  return readers;
}
