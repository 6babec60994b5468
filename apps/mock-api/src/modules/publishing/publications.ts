import {
  displayNameOf,
  PUBLICATIONS_PER_PAGE,
  type Publication,
  type PublicationList,
  type PublicationQuery,
  type PublicationRow,
  type PublicationState,
  type ReportAudience,
} from '@farwatch/domain';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Context } from '../../http/context';
import { findReport } from '../reports/lookUp';
import { readableReports } from '../reports/visibility';
import { audiencesOf, stillExisting } from './audience';
import { OWN_KEY } from './held';
import { fileSizeAt, wholeForm } from './parts';
import { changeableDrafts, changeableReports, requireChangeable } from './rights';

const LISTED = ['public_id', 'key', 'title', 'report_id', 'tlp', 'created_by'] as const;

export async function readPublication(context: Context, id: string): Promise<Publication> {
  const held = await requireChangeable(context, id);
  const { state, revision, iocCount, provenance } = held;
  const size = await fileSizeAt(context.db, held.place);
  return {
    ...{ id, state, revision, iocCount },
    form: { ...(await wholeForm(context.db, held)), ...(await stillExisting(context, held.form)) },
    file: size === null ? null : { name: held.fileName ?? held.form.title, size },
    markedTlp: provenance.markedTlp,
    isImported: provenance.sourceDigest !== null,
    isReadable: (await findReport(context, id)) !== undefined,
  };
}

function titleOrIdHas(term: string): Expression<SqlBool> {
  const pattern = `%${term.trim().replace(/[!%_]/g, '!$&')}%`;
  const lowered = pattern.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return sql`lower(title || ' ' || coalesce(report_id, '')) like ${lowered} escape '!'`;
}

async function publishedRows(context: Context, term: string, offset: number) {
  const rows = await changeableReports(context)
    .select(['id', ...LISTED])
    .select(({ fn }) => fn.coalesce('edited_at', 'added_at').as('changed_at'))
    .where(titleOrIdHas(term))
    .orderBy('changed_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PUBLICATIONS_PER_PAGE)
    .offset(offset)
    .execute();
  const ids = rows.map(({ id }) => id);
  const audienceOf = await audiencesOf(context.db, ids);
  const readable = await readableReports(context).select('id').where('id', 'in', ids).execute();
  return rows.map((row) => ({
    ...row,
    audience: audienceOf(row.id),
    isReadable: readable.some(({ id }) => id === row.id),
  }));
}

async function draftRows(
  context: Context,
  state: 'draft' | 'withdrawn',
  term: string,
  offset: number,
) {
  const rows = await changeableDrafts(context)
    .select([...LISTED, 'form', 'changed_at'])
    .where('state', '=', state)
    .where(titleOrIdHas(term))
    .orderBy('changed_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PUBLICATIONS_PER_PAGE)
    .offset(offset)
    .execute();
  return rows.map((row) => {
    const { subscriptionIds, organisationIds } = JSON.parse(row.form) as ReportAudience;
    return { ...row, audience: { subscriptionIds, organisationIds }, isReadable: false };
  });
}

async function countsOf(context: Context, term: string): Promise<PublicationList['counts']> {
  const count = sql<number>`count(*)`.as('count');
  const published = await changeableReports(context)
    .select(count)
    .where(titleOrIdHas(term))
    .executeTakeFirstOrThrow();
  const others = await changeableDrafts(context)
    .select(['state', count])
    .where(titleOrIdHas(term))
    .groupBy('state')
    .execute();
  const inState = (wanted: PublicationState): number =>
    others.find(({ state }) => state === wanted)?.count ?? 0;
  return { draft: inState('draft'), published: published.count, withdrawn: inState('withdrawn') };
}

export async function listPublications(
  context: Context,
  { state, term, page }: PublicationQuery,
): Promise<PublicationList> {
  const offset = (page - 1) * PUBLICATIONS_PER_PAGE;
  const found = await (state === 'published'
    ? publishedRows(context, term, offset)
    : draftRows(context, state, term, offset));
  const authors = await context.db
    .selectFrom('users')
    .select(['id', 'first_name as firstName', 'surname', 'email'])
    .where(
      'id',
      'in',
      found.flatMap((row) => row.created_by ?? []),
    )
    .execute();
  const rows = found.map(({ title, tlp, audience, isReadable, ...row }): PublicationRow => ({
    ...{ id: row.public_id, state, title, reportId: row.report_id, tlp, audience, isReadable },
    author: displayNameOf(authors.find(({ id }) => id === row.created_by) ?? null),
    isImported: !row.key.startsWith(OWN_KEY),
    changedAt: row.changed_at,
  }));
  return { counts: await countsOf(context, term), rows };
}
