import { urlIn } from '../config';
import { untranslatedRefusal } from '../refusal';

/** Either may hold a password: never send or log them. */
export interface ClusterUrls {
  readonly database: string;
  readonly search: string;
}

/** Undefined in the embedded shape. */
export function readClusterUrls(env: NodeJS.ProcessEnv): ClusterUrls | undefined {
  const database = urlIn(env, 'FARWATCH_DATABASE_URL', ['postgres', 'postgresql']);
  const search = urlIn(env, 'FARWATCH_SEARCH_URL', ['https', 'http']);
  if (database && search) return { database, search };
  if (!database && !search) return undefined;
  const [set, unset] = database ? ['DATABASE', 'SEARCH'] : ['SEARCH', 'DATABASE'];
  throw untranslatedRefusal(
    `FARWATCH_${set}_URL is set and FARWATCH_${unset}_URL is not. Set both for a cluster, or neither to use the data folder.`,
  );
}
