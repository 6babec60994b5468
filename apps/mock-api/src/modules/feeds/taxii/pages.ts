import type { Context } from '../../../http/context';
import { PAGE_MARK, stixIndicator, type StixObject } from '../formats/stix';
import { stemOf } from '../formats/uuids';
import {
  iocIn,
  offeredIndicators,
  offeredObjects,
  stixIdOf,
  type OfferedObject,
} from '../ledger/offered';
import { uuidIn } from '../ledger/reportObjects';
import { jsonWithList } from '../replies';
import type { Filters } from './filters';

export interface Page {
  readonly rows: readonly OfferedObject[];
  /** The start of a TAXII resource. */
  readonly head: { readonly more: boolean; readonly next?: string };
}

/** An id is not stored: it names its report, among whose indicators it is looked for. */
export async function timesAdded(context: Context, ids: readonly string[]): Promise<number[]> {
  const wanted = new Set(ids);
  const found: number[] = [];
  for (const id of wanted) {
    const stem = stemOf(uuidIn(id));
    const type = id.slice(0, id.indexOf('--'));
    const columns = ['added', 'type', 'stem', 'value', 'generation'] as const;
    const select = offeredObjects(context).select(columns).where('stem', '=', stem);
    const batches =
      type === 'indicator'
        ? offeredIndicators(context, stem, ['added', 'type', 'stem'])
        : [await select.where('type', '=', type).execute()];
    for await (const rows of batches) {
      for (const row of rows) if (wanted.delete(stixIdOf(row))) found.push(row.added);
      if (!wanted.has(id)) break;
    }
  }
  return found;
}

export async function readPage(context: Context, filters: Filters): Promise<Page> {
  const { after, limit, ids, types, versions } = filters;
  let query = offeredObjects(context).selectAll().where('added', '>', after);
  if (ids) query = query.where('added', 'in', [0, ...(await timesAdded(context, ids))]);
  if (types) query = query.where('type', 'in', types);
  if (versions) query = query.where('version', 'in', versions);
  const rows = filters.wantsOurSpecVersion
    ? await query
        .orderBy('added')
        .limit(limit + 1)
        .execute()
    : [];
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    rows: rows.slice(0, limit),
    head: last ? { more: true, next: String(last.added) } : { more: false },
  };
}

export const versionOf = ({ version }: OfferedObject): string => new Date(version).toISOString();

async function* reportText(context: Context, row: OfferedObject): AsyncGenerator<string> {
  const { object_refs: subjects, ...head } = JSON.parse(row.content ?? '') as StixObject;
  async function* refs(): AsyncGenerator<string[]> {
    yield subjects as string[];
    const columns = ['type', 'stem', 'is_retracted', 'added'] as const;
    for await (const rows of offeredIndicators(context, row.stem, columns)) {
      // One that was retracted while this page is being written still belongs to this version.
      yield rows.filter((ioc) => !ioc.is_retracted || ioc.added > row.added).map(stixIdOf);
    }
  }
  yield* jsonWithList(head, 'object_refs', refs());
}

function indicatorOf(row: OfferedObject): StixObject {
  return stixIndicator(iocIn(row), {
    uuid: uuidIn(stixIdOf(row)),
    tlp: row.tlp,
    created: row.created,
    modified: versionOf(row),
    isRevoked: row.is_retracted === 1,
  });
}

/** Streamed, because one report may refer to a million indicators. */
export async function* envelopeText(
  context: Context,
  { head, rows }: Page,
): AsyncGenerator<string> {
  yield `${JSON.stringify({ ...head, [PAGE_MARK]: true }).slice(0, -1)},"objects":[`;
  for (const [index, row] of rows.entries()) {
    if (index > 0) yield ',';
    if (row.type === 'report' && !row.is_retracted) yield* reportText(context, row);
    else yield row.content ?? JSON.stringify(indicatorOf(row));
  }
  yield ']}';
}
