import { digestOf, randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import { say } from '../../i18n/message';
import type { Viewer } from '../accounts/viewer';
import { Refusal } from '../../refusal';

export interface Send {
  readonly send_key: string;
  readonly digest: string;
}

/** Without a key from the client, every send is a new one. */
export function sendOf(viewer: Viewer, key: string | null | undefined, content: object): Send {
  return {
    send_key: `${viewer.publicId}:${digestOf(key || randomId())}`,
    digest: digestOf(JSON.stringify(content)),
  };
}

/** The public id of what this send has already stored. */
export async function earlierSend(
  db: Database,
  table: 'service_requests' | 'request_messages',
  { send_key, digest }: Send,
): Promise<string | undefined> {
  const row = await db
    .selectFrom(table)
    .select(['public_id', 'digest'])
    .where('send_key', '=', send_key)
    .executeTakeFirst();
  if (!row || row.digest === digest) return row?.public_id;
  throw new Refusal('CONFLICT', say('serviceRequests:alreadyArrived'));
}
