import type { Level, PublicationState, ReportField, ReportForm, Tlp } from '@farwatch/domain';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../database/tables';
import { factsOf, type ReportFacts } from '../reports/facts';
import { actorsOfReports } from '../reports/parts';
import type { ReportRow } from '../reports/summaries';
import { audiencesOf } from './audience';
import type { Place } from './parts';

/** Begins the key of a report that was written in the portal. */
export const OWN_KEY = 'portal:';

/** What a report carries that its form does not show. */
export interface Provenance extends Pick<ReportFacts, 'format' | 'referencedReportIds'> {
  readonly version: string;
  /** Null unless it was imported. */
  readonly sourceDigest: string | null;
  readonly editedFields: readonly (ReportField | 'file')[];
  readonly dismissedActors: readonly string[];
  readonly publisher: string | null;
  readonly priority: Level | null;
  readonly markedTlp: Tlp | null;
  /** Keeps the time of day, of which the form knows nothing. */
  readonly publishedAt: string | null;
}

export const NO_PROVENANCE: Provenance = {
  format: 'markdown',
  referencedReportIds: [],
  version: '',
  sourceDigest: null,
  editedFields: [],
  dismissedActors: [],
  publisher: null,
  priority: null,
  markedTlp: null,
  publishedAt: null,
};

/** A report's own row, in whichever table. Its form has neither text nor indicators. */
export interface Entry {
  readonly id: string;
  readonly key: string;
  readonly origin: string | null;
  readonly form: ReportForm;
  readonly provenance: Provenance;
  readonly fileName: string | null;
  readonly iocCount: number;
  readonly createdBy: number | null;
  readonly isSample: boolean;
}

export interface Held<State = PublicationState> extends Entry {
  readonly place: Place;
  readonly state: State;
  readonly revision: string;
}

type DraftRow = Selectable<Tables['drafts']>;

function identityOf(row: DraftRow | ReportRow): Omit<Entry, 'form' | 'provenance'> {
  return {
    id: row.public_id,
    key: row.key,
    origin: row.origin,
    fileName: row.file_name,
    iocCount: row.ioc_count,
    createdBy: row.created_by,
    isSample: row.is_sample === 1,
  };
}

export function heldDraft<State>(row: DraftRow, state: State): Held<State> {
  return {
    ...identityOf(row),
    place: { table: 'drafts', rowId: row.id },
    state,
    revision: row.revision,
    form: JSON.parse(row.form) as ReportForm,
    provenance: JSON.parse(row.provenance) as Provenance,
  };
}

export async function heldReport(db: Database, row: ReportRow): Promise<Held> {
  const { format, referencedReportIds, dismissedActors = [], ...facts } = factsOf(row);
  const links = (await actorsOfReports(db, [row.id])).get(row.id) ?? [];
  return {
    ...identityOf(row),
    place: { table: 'reports', rowId: row.id },
    state: 'published',
    revision: row.digest,
    form: {
      ...(await audiencesOf(db, [row.id]))(row.id),
      reportId: row.report_id ?? '',
      title: row.title,
      date: row.published_at.slice(0, 10),
      summary: row.summary,
      type: row.type,
      tlp: row.tlp,
      categories: facts.categories,
      actors: links.map(({ name }) => name),
      sectors: facts.sectors,
      regions: facts.regions,
      tags: facts.tags,
      cveIds: facts.cveIds,
      techniqueIds: facts.techniqueIds,
      markdown: null,
      iocs: null,
    },
    provenance: {
      ...{ format, referencedReportIds, dismissedActors },
      version: row.version,
      sourceDigest: row.key.startsWith(OWN_KEY) ? null : (row.source_digest ?? row.digest),
      editedFields: JSON.parse(row.edited_fields ?? '[]') as Provenance['editedFields'],
      publisher: row.publisher,
      priority: row.priority,
      markedTlp: row.marked_tlp,
      publishedAt: row.published_at,
    },
  };
}
