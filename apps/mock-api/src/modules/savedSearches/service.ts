import {
  canNotify,
  draftProblems,
  type ListKind,
  type SavedSearch,
  type SavedSearchDraft,
} from '@farwatch/domain';
import { randomId } from '../../database/digests';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { say, untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import type { ListArguments } from '../search/listRequest';
import { LISTS } from '../search/lists';
import { countMatches, type Counted } from './counts';
import { argumentsOf, readCriteria } from './criteria';
import { draftRefusal } from './draftRefusal';
import { eraseSearch, inTurn, readSearches, writeSearch } from './repository';

export const LIST_KINDS = Object.keys(LISTS) as ListKind[];

export interface NewSearch extends ListArguments {
  readonly searchName?: string | null;
  readonly notifyOnIngest?: boolean | null;
}

/** One of the viewer's searches, which must be of one of these lists. */
export interface Reference {
  readonly id: string;
  readonly kinds: readonly ListKind[];
}

function requireList({ viewer }: Context, kind: ListKind): void {
  may('view', LISTS[kind].resource)(viewer);
}

function requireNotifySwitch(search: SavedSearch): void {
  if (canNotify(search)) return;
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(`The saved search "${search.name}" has no notify switch.`),
  );
}

export function listSearches(context: Context, kind: ListKind): Promise<SavedSearch[]> {
  requireList(context, kind);
  return readSearches(context, [kind]);
}

/** Another user's search is refused like one that does not exist. */
export async function findSearch(context: Context, { id, kinds }: Reference): Promise<SavedSearch> {
  const search = (await readSearches(context, kinds)).find((one) => one.id === id);
  if (!search) throw new Refusal('NOT_FOUND', say('savedSearches:notFound'));
  requireList(context, search.kind);
  return search;
}

async function checkDraft(context: Context, draft: SavedSearchDraft): Promise<void> {
  const problems = draftProblems(draft, await listSearches(context, draft.kind));
  if (problems) throw draftRefusal(draft.kind, problems);
}

export async function addSearch(
  context: Context,
  kind: ListKind,
  given: NewSearch,
): Promise<Counted> {
  const typed: SavedSearchDraft = {
    kind,
    name: given.searchName?.trim() ?? '',
    term: given.searchTerm ?? '',
    filters: [],
    dates: 'ALL_TIME',
    notifyOnIngest: given.notifyOnIngest ?? false,
  };
  await checkDraft(context, typed);
  const criteria = readCriteria(kind, given, context.now());
  const search = { ...typed, ...criteria, id: randomId(), isSystem: false };
  if (search.notifyOnIngest) requireNotifySwitch(search);
  const totalMatch = await countMatches(context, kind, argumentsOf(search));
  await inTurn(context, async (turn) => {
    // Another save may have taken the name, or the last place, while this one was counted.
    await checkDraft(turn, search);
    await writeSearch(turn, search);
  });
  return { ...search, totalMatch };
}

export async function deleteSearch(context: Context, reference: Reference): Promise<void> {
  const { id, name, isSystem } = await findSearch(context, reference);
  if (isSystem)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`"${name}" is a system search, and cannot be deleted.`),
    );
  await inTurn(context, (turn) => eraseSearch(turn, id));
}

export function setNotify(
  context: Context,
  reference: Reference,
  notifyOnIngest: boolean,
): Promise<SavedSearch> {
  return inTurn(context, async (turn) => {
    const search = { ...(await findSearch(turn, reference)), notifyOnIngest };
    requireNotifySwitch(search);
    await writeSearch(turn, search);
    return search;
  });
}
