import { strictestTlp, type ReportAudience } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import type { Provenance } from '../../modules/publishing/held';
import { fileDigestOf } from '../../modules/publishing/parts';
import { factsOf, type ReportFacts } from '../../modules/reports/facts';
import type { ReportRow } from '../../modules/reports/summaries';
import type { ReportDraft } from '../records';
import type { Audience } from './audience';

// What people did to a report in the portal outlasts any import.

export type EditedField = Provenance['editedFields'][number];

const COLUMNS_OF: Partial<Record<EditedField, keyof ReportRow>> = {
  reportId: 'report_id',
  title: 'title',
  date: 'published_at',
  summary: 'summary',
  type: 'type',
  iocs: 'ioc_count',
  file: 'file_name',
};

const FACTS_OF: Partial<Record<EditedField, readonly (keyof ReportFacts)[]>> = {
  markdown: ['referencedReportIds'],
  actors: ['actorNames', 'dismissedActors'],
  categories: ['categories'],
  sectors: ['sectors'],
  regions: ['regions'],
  tags: ['tags'],
  cveIds: ['cveIds'],
  techniqueIds: ['techniqueIds'],
};

export function editedFieldsOf(kept: ReportRow | undefined): EditedField[] {
  return JSON.parse(kept?.edited_fields ?? '[]') as EditedField[];
}

/** Known by its source's key, by the path that it came from, or by the very file that it holds. */
export async function isWithdrawn(
  db: Database,
  { key, origin }: Pick<ReportRow, 'key' | 'origin'>,
  draft: ReportDraft,
  { organisation }: Audience,
): Promise<boolean> {
  const withdrawn = db.selectFrom('drafts').select('form').where('state', '=', 'withdrawn');
  if (await withdrawn.where('key', '=', key).executeTakeFirst()) return true;
  const isKnownByPath = draft.key === undefined && origin !== null;
  if (isKnownByPath && (await withdrawn.where('origin', '=', origin).executeTakeFirst()))
    return true;
  if (!draft.original) return false;
  const copies = await withdrawn
    .where('file_digest', '=', fileDigestOf(draft.original.bytes))
    .execute();
  // What one customer withdrew has no bearing on anyone else's copy.
  return copies.some(({ form }) => {
    const { organisationIds } = JSON.parse(form) as ReportAudience;
    return organisation
      ? organisationIds.includes(organisation.publicId)
      : organisationIds.length === 0;
  });
}

/** Its readers were chosen in the portal, and an edition imported for this audience is not for them. */
export async function wasReaddressed(
  db: Database,
  kept: ReportRow,
  { organisation, subscription }: Audience,
): Promise<boolean> {
  const edited = editedFieldsOf(kept);
  if (!edited.includes('subscriptionIds') && !edited.includes('organisationIds')) return false;
  if (organisation) {
    const readers = await db
      .selectFrom('report_organisations')
      .select('organisation_id')
      .where('report_id', '=', kept.id)
      .execute();
    return readers.length !== 1 || readers[0]?.organisation_id !== organisation.id;
  }
  return !(await db
    .selectFrom('report_subscriptions')
    .select('report_id')
    .where('report_id', '=', kept.id)
    .where('subscription_id', '=', subscription.id)
    .executeTakeFirst());
}

/** The columns to lay over a newer edition. Its marking may tighten an edited one, never loosen it. */
export function editsOver(
  edition: Pick<ReportRow, 'digest' | 'facts' | 'marked_tlp'>,
  kept: ReportRow | undefined,
): Partial<ReportRow> {
  if (!kept?.source_digest) return {};
  const edited = editedFieldsOf(kept);
  const keptFacts = factsOf(kept);
  const columns = edited.flatMap((field) => COLUMNS_OF[field] ?? []);
  const facts = edited.flatMap((field) => FACTS_OF[field] ?? []);
  const tlp = strictestTlp([kept.tlp, edition.marked_tlp]) ?? kept.tlp;
  return {
    ...Object.fromEntries(columns.map((column) => [column, kept[column]])),
    ...(edited.includes('tlp') && { tlp, marked_tlp: tlp }),
    facts: JSON.stringify({
      ...factsOf(edition),
      ...Object.fromEntries(facts.map((name) => [name, keptFacts[name]])),
    }),
    digest: randomId(),
    source_digest: edition.digest,
  };
}
