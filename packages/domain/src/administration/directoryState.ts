import { PAGE_SIZES, type PageSize } from '../search';
import { USER_STATUSES, type UserStatus } from './users';

const ORGANISATION_SORTS = ['name', 'status', 'activity_range', 'accounts'] as const;
const USER_SORTS = ['last_login', 'name', 'email', 'organisation', 'role', 'status'] as const;
export const DIRECTORY_TABLES = ['org', 'user'] as const;

export type OrganisationSort = (typeof ORGANISATION_SORTS)[number];
export type UserSort = (typeof USER_SORTS)[number];
export type DirectoryTable = (typeof DIRECTORY_TABLES)[number];

export interface Paging {
  readonly page: number;
  readonly size: PageSize;
}

export interface TableState<Field extends string> extends Paging {
  readonly sort: Field;
  readonly asc: boolean;
}

export interface Counted<Row> {
  readonly totalCount: number;
  readonly content: readonly Row[];
}

/** The organisation and user tables, as the URL holds them. */
export interface DirectoryState {
  /** The table that is open, and that the term searches. */
  readonly by: DirectoryTable;
  readonly term: string;
  /** These stay open when the other table is opened. */
  readonly locked: readonly DirectoryTable[];
  readonly userStatus: UserStatus | null;
  readonly org: TableState<OrganisationSort>;
  readonly user: TableState<UserSort>;
}

export type ParameterReader = (name: string) => string | null;

export function readPaging(read: ParameterReader, usualSize: PageSize, prefix = ''): Paging {
  const page = Number(read(`${prefix}page`));
  return {
    page: Number.isInteger(page) && page > 0 && page < 1e6 ? page : 1,
    size: PAGE_SIZES.find((size) => String(size) === read(`${prefix}size`)) ?? usualSize,
  };
}

/** Leaves out what is as usual, so that addresses stay short. */
export function parametersBesides(
  usual: Record<string, unknown>,
  given: Record<string, unknown>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(given)
      .filter(([name, value]) => value !== usual[name])
      .map(([name, value]) => [name, String(value)]),
  );
}

/** The newest sign-ins come first, and everything else from A to Z. */
const startsAscending = (sort: string): boolean => sort !== 'last_login';

function readTable<Field extends string>(
  read: ParameterReader,
  table: DirectoryTable,
  sorts: readonly [Field, ...Field[]],
): TableState<Field> {
  const text = read(`${table}_sort`) ?? '';
  const sort = sorts.find((field) => field === text.replace(/^-/, ''));
  return {
    ...readPaging(read, 10, `${table}_`),
    sort: sort ?? sorts[0],
    asc: sort ? !text.startsWith('-') : startsAscending(sorts[0]),
  };
}

export function readDirectoryState(read: ParameterReader): DirectoryState {
  return {
    by: read('by') === 'user' ? 'user' : 'org',
    term: read('q') ?? '',
    locked: DIRECTORY_TABLES.filter((table) => read('locked')?.split(',').includes(table)),
    userStatus: USER_STATUSES.find((status) => status === read('status')) ?? null,
    org: readTable(read, 'org', ORGANISATION_SORTS),
    user: readTable(read, 'user', USER_SORTS),
  };
}

function flattened(state: DirectoryState): Record<string, unknown> {
  const tables = DIRECTORY_TABLES.flatMap((table) => {
    const { sort, asc, page, size } = state[table];
    const parts = Object.entries({ sort: asc ? sort : `-${sort}`, page, size });
    return parts.map(([name, value]) => [`${table}_${name}`, value] as const);
  });
  const { by, term: q, locked, userStatus: status } = state;
  return { by, q, locked: locked.join(), status, ...Object.fromEntries(tables) };
}

export function writeDirectoryState(state: DirectoryState): Record<string, string> {
  return parametersBesides(flattened(readDirectoryState(() => null)), flattened(state));
}

/** A new search starts on the first page. */
export function refineDirectory(
  state: DirectoryState,
  change: Partial<Pick<DirectoryState, 'by' | 'term' | 'userStatus'>>,
): DirectoryState {
  return { ...state, ...change, org: { ...state.org, page: 1 }, user: { ...state.user, page: 1 } };
}

/** Choosing the same column again turns the order round. */
export function sortTableBy<Field extends string>(
  table: TableState<Field>,
  sort: Field,
): TableState<Field> {
  return { ...table, sort, asc: sort === table.sort ? !table.asc : startsAscending(sort), page: 1 };
}
