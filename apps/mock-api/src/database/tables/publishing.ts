import type { Tlp } from '@farwatch/domain';
import type { Generated } from 'kysely';
import type { Flag } from './columns';
import type { ReportTables } from './reports';

/** What an edit in the portal leaves on a row of `reports`. */
export interface ReportEditing {
  edited_at: string | null;
  /** The digest of the imported edition that the edits lie over. */
  source_digest: string | null;
  /** The `ReportField`s that an import must leave alone, as JSON. */
  edited_fields: string | null;
}

export interface PublishingTables {
  /** Reports that no reader can see. An upload is a file that no saved form has taken yet. */
  drafts: {
    id: Generated<number>;
    public_id: string;
    state: 'upload' | 'draft' | 'withdrawn';
    revision: string;
    title: string;
    report_id: string | null;
    tlp: Tlp | null;
    /** `ReportForm` as JSON, without the text and the indicators. */
    form: string;
    /** `Provenance` as JSON. */
    provenance: string;
    /** By these three an import knows a withdrawn report. */
    key: string;
    origin: string | null;
    file_digest: string | null;
    file_name: string | null;
    ioc_count: number;
    is_customer_specific: Flag;
    created_by: number | null;
    /** The author's. A draft outlasts its author, for the admins, but not the organisation. */
    organisation_id: number | null;
    changed_at: string;
    is_sample: Flag;
  };
  draft_texts: ReportTables['report_texts'];
  draft_files: ReportTables['report_files'];
  draft_iocs: ReportTables['report_iocs'];
}
