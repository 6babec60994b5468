import type { Installation } from '../../installation';
import type { ImportRecord } from '../records';
import { audienceNamed, type Audience, type AudienceName } from './audience';
import { RecordStore } from './recordStore';

export interface AddressedRecord {
  readonly record: ImportRecord;
  readonly audience: AudienceName;
}

/** Stores records that come from no file, and each name their own audience. */
export async function storeAddressed(
  installation: Installation,
  records: Iterable<AddressedRecord>,
  isSample = false,
): Promise<void> {
  const store = await RecordStore.open(installation, isSample);
  const audiences = new Map<string, Audience>();
  try {
    for (const { record, audience: name } of records) {
      const key = JSON.stringify(name);
      const audience = audiences.get(key) ?? (await audienceNamed(installation.db, name, isSample));
      audiences.set(key, audience);
      await store.add(record, audience);
    }
    await store.flush();
  } finally {
    store.close();
  }
}
