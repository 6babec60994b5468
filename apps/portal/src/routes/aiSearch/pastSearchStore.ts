import { AI_LIMITS, type PastAiSearch } from '@farwatch/domain';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Schema extends DBSchema {
  ai_searches: {
    key: number;
    value: { id?: number; timestamp: number; search: string; userId: string };
    indexes: { userId: string };
  };
  /** The users who turned saving off. Local storage would forget that at logout. */
  ai_not_saving: { key: string; value: true };
}

export interface PastSearchState {
  /** Newest first. */
  readonly searches: readonly PastAiSearch[];
  readonly isSaving: boolean;
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('farwatch', 1, {
    upgrade(db) {
      db.createObjectStore('ai_searches', { keyPath: 'id', autoIncrement: true }).createIndex(
        'userId',
        'userId',
      );
      db.createObjectStore('ai_not_saving');
    },
  }));
}

export async function readPastSearches(userId: string): Promise<PastSearchState> {
  const db = await database();
  const rows = await db.getAllFromIndex('ai_searches', 'userId', userId);
  return {
    searches: rows.map(({ id = 0, timestamp, search }) => ({ id, timestamp, search })).reverse(),
    isSaving: !(await db.get('ai_not_saving', userId)),
  };
}

/** A question asked again moves to the top. */
export async function addPastSearch(userId: string, search: string): Promise<void> {
  const db = await database();
  if (await db.get('ai_not_saving', userId)) return;
  const { store, done } = db.transaction('ai_searches', 'readwrite');
  const earlier = await store.index('userId').getAll(userId);
  const kept = earlier.filter((row) => row.search !== search).slice(1 - AI_LIMITS.pastSearches);
  await Promise.all([
    ...earlier.filter((row) => !kept.includes(row)).map(({ id = 0 }) => store.delete(id)),
    store.add({ timestamp: Date.now(), search, userId }),
    done,
  ]);
}

export async function removePastSearches(ids: readonly number[]): Promise<void> {
  const db = await database();
  await Promise.all(ids.map((id) => db.delete('ai_searches', id)));
}

export async function setSavingPastSearches(userId: string, isSaving: boolean): Promise<void> {
  const db = await database();
  await (isSaving ? db.delete('ai_not_saving', userId) : db.put('ai_not_saving', true, userId));
}
