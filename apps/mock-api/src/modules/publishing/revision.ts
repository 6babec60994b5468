import {
  applyProposal,
  BLANK_REPORT,
  changedFields,
  tidyReport,
  type ReportForm,
} from '@farwatch/domain';
import { randomId } from '../../database/digests';
import type { Context } from '../../http/context';
import { citedIdsIn } from '../../import/formats/documents/facts/reportIds';
import { addresseesOf, publicIdsOf, stillExisting, type Addressees } from './audience';
import { NO_PROVENANCE, OWN_KEY, type Entry, type Held, type Provenance } from './held';
import { wholeForm } from './parts';
import { requireUpload } from './rights';

export interface Changes {
  readonly form: Partial<ReportForm>;
  readonly uploadId?: string | null;
  readonly removesFile?: boolean;
}

/** A report as some changes would leave it. Nothing of it is stored yet. */
export interface Revision {
  /** Its form has the text and the indicators, unless they are to be taken from `source`. */
  readonly entry: Entry;
  readonly addressees: Addressees;
  readonly changed: Provenance['editedFields'];
  readonly upload: Held<'upload'> | null;
  readonly source: Held<unknown> | null;
}

/** A customer's contributor must neither learn of other readers nor write for them. */
async function ownerOf(
  { db, viewer }: Context,
  held: Held | null,
  { subscriptions, organisations }: Addressees,
): Promise<number | null> {
  if (!held) return viewer.userId;
  const customer = await db
    .selectFrom('users')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select('organisation_id')
    .where('users.id', '=', held.createdBy)
    .where('is_vendor', '=', 0)
    .executeTakeFirst();
  const isOnlyTheirs =
    subscriptions.length === 0 &&
    organisations.length === 1 &&
    organisations[0]?.rowId === customer?.organisation_id;
  return !customer || isOnlyTheirs ? held.createdBy : viewer.userId;
}

function provenanceOf(
  form: ReportForm,
  held: Held | null,
  { upload, changed }: Pick<Revision, 'upload' | 'changed'>,
): Provenance {
  const kept = held?.provenance ?? NO_PROVENANCE;
  const source = upload?.provenance ?? kept;
  const shown = [...kept.dismissedActors, ...(held?.form.actors ?? [])];
  const isTextNew = form.markdown !== null && changed.includes('markdown');
  // Whoever chooses the readers has chosen the label for them too.
  const isReaddressed = changed.includes('subscriptionIds') || changed.includes('organisationIds');
  const edited = isReaddressed ? ([...changed, 'tlp'] as const) : changed;
  return {
    ...kept,
    // An event's indicators stay behind the signature feed, whatever file joins them.
    format: kept.format === 'misp' ? kept.format : source.format,
    publisher: source.publisher ?? kept.publisher,
    priority: source.priority ?? kept.priority,
    markedTlp: source.markedTlp ?? kept.markedTlp,
    referencedReportIds: isTextNew
      ? citedIdsIn(form.markdown, form.reportId)
      : source.referencedReportIds,
    editedFields: [...new Set([...kept.editedFields, ...edited])],
    dismissedActors: [...new Set([...shown, ...(upload?.form.actors ?? [])])].filter(
      (name) => !form.actors.includes(name),
    ),
  };
}

export async function revise(
  context: Context,
  held: Held | null,
  { form: given, uploadId, removesFile = false }: Changes,
  newId = randomId(),
): Promise<Revision> {
  const { db, viewer } = context;
  const upload = uploadId ? await requireUpload(context, uploadId) : null;
  const source = upload ?? held;
  const before = held
    ? { ...(await wholeForm(db, held)), ...(await stillExisting(context, held.form)) }
    : BLANK_REPORT;
  const proposed = upload ? applyProposal(before, await wholeForm(db, upload)) : before;
  const asked = { ...proposed, ...given };
  const addressees = await addresseesOf(context, asked);
  const form = tidyReport({
    ...asked,
    ...publicIdsOf(addressees),
    markdown: asked.markdown ?? proposed.markdown,
    iocs: asked.iocs ?? proposed.iocs,
  });

  const changed = new Set<Provenance['editedFields'][number]>(changedFields(before, form));
  if (upload || removesFile) changed.add('file');
  if (upload && form.markdown === null) changed.add('markdown');
  if (upload && form.iocs === null) changed.add('iocs');
  const made = { upload, changed: [...changed] };
  const id = held?.id ?? newId;
  const entry = {
    id,
    key: held?.key ?? `${OWN_KEY}${id}`,
    origin: held?.origin ?? null,
    form,
    provenance: provenanceOf(form, held, made),
    fileName: removesFile ? null : (source?.fileName ?? null),
    iocCount: form.iocs?.length ?? source?.iocCount ?? 0,
    createdBy: await ownerOf(context, held, addressees),
    isSample: held?.isSample ?? viewer.isSample,
  };
  return { ...made, entry, addressees, source };
}
