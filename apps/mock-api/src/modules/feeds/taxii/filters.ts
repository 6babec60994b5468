import { untranslatedRefusal } from '../../../refusal';
import { microsecondsIn } from './times';

const PAGE = { usual: 1000, most: 5000 };
const MOST_VALUES = 200;
/** Only an object's latest version is kept, so each of these means that one. */
const ANY_VERSION = ['first', 'last', 'all'];

export interface Filters {
  /** In microseconds. */
  readonly after: number;
  readonly limit: number;
  readonly ids?: readonly string[];
  readonly types?: readonly string[];
  /** In milliseconds. */
  readonly versions?: readonly number[];
  readonly wantsOurSpecVersion: boolean;
}

function timeIn(name: string, text: string): number {
  const time = microsecondsIn(text);
  if (time === null)
    throw untranslatedRefusal(`${name} must be a time such as 2026-01-31T12:00:00.000Z.`);
  return time;
}

export function readFilters(query: Record<string, string[]>): Filters {
  function one(name: string): string | undefined {
    const [value, another] = query[name] ?? [];
    if (another !== undefined) throw untranslatedRefusal(`${name} may be given only once.`);
    return value;
  }
  function list(name: string): string[] | undefined {
    const values = one(name)?.split(',');
    if (values && values.length > MOST_VALUES)
      throw untranslatedRefusal(`${name} may have at most ${MOST_VALUES} values.`);
    return values?.map((value) => value.trim());
  }

  const [limit = String(PAGE.usual), next = '0', addedAfter] = ['limit', 'next', 'added_after'].map(
    one,
  );
  if (!/^0*[1-9]\d*$/.test(limit))
    throw untranslatedRefusal('limit must be a whole number above 0.');
  if (!/^\d{1,16}$/.test(next))
    throw untranslatedRefusal('next must be a value that this server gave.');
  const versions = list('match[version]') ?? ANY_VERSION;
  const times = versions
    .filter((version) => !ANY_VERSION.includes(version))
    .map((version) => timeIn('match[version]', version) / 1000);
  return {
    after: Math.max(Number(next), addedAfter === undefined ? 0 : timeIn('added_after', addedAfter)),
    limit: Math.min(Number(limit), PAGE.most),
    ids: list('match[id]'),
    types: list('match[type]'),
    versions: times.length === versions.length ? times : undefined,
    wantsOurSpecVersion: list('match[spec_version]')?.includes('2.1') ?? true,
  };
}
