import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readableReports } from '../reports/visibility';
import { heldDraft, heldReport, type Held } from './held';

type Asker = Pick<Context, 'db' | 'viewer'>;

/** The vendor's contributor keeps hold of what they wrote for a customer, whose shelf they cannot read. */
export function changeableReports({
  db,
  viewer,
}: Asker): SelectQueryBuilder<Tables, 'reports', object> {
  if (viewer.role === 'GLBADM') return db.selectFrom('reports');
  const reports = viewer.organisation.isVendor
    ? db.selectFrom('reports')
    : readableReports({ db, viewer }, ['own']);
  return reports.where('reports.created_by', '=', viewer.userId);
}

export function changeableDrafts({
  db,
  viewer,
}: Asker): SelectQueryBuilder<Tables, 'drafts', object> {
  const drafts = db.selectFrom('drafts').where('state', '!=', 'upload');
  return viewer.role === 'GLBADM' ? drafts : drafts.where('drafts.created_by', '=', viewer.userId);
}

/** Someone else's report is refused like a missing one. */
export async function requireChangeable(asker: Asker, id: string): Promise<Held> {
  const report = await changeableReports(asker)
    .selectAll()
    .where('public_id', '=', id)
    .executeTakeFirst();
  if (report) return heldReport(asker.db, report);
  const draft = await changeableDrafts(asker)
    .selectAll()
    .where('public_id', '=', id)
    .executeTakeFirst();
  if (draft) return heldDraft(draft, draft.state === 'draft' ? 'draft' : 'withdrawn');
  throw new Refusal('NOT_FOUND', say('publishing:notFound'));
}

export async function requireUpload({ db, viewer }: Asker, id: string): Promise<Held<'upload'>> {
  const upload = await db
    .selectFrom('drafts')
    .selectAll()
    .where('state', '=', 'upload')
    .where('created_by', '=', viewer.userId)
    .where('public_id', '=', id)
    .executeTakeFirst();
  if (upload) return heldDraft(upload, 'upload');
  throw new Refusal('NOT_FOUND', say('publishing:uploadGone'));
}
