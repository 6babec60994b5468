import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { catchUpIndex } from '../../search/catchUpIndex';
import { audit } from '../audit/record';
import { linkReports } from '../reports/linkReports';
import { addressReport } from './audience';
import { removeRow, writeDraftRow, writeReportRow } from './entryRows';
import { refuseBadForm } from './formRefusal';
import type { Held } from './held';
import { limitNotifications, noteForAlerts, notifyReaders } from './notify';
import {
  clearPart,
  copyPart,
  firstIocs,
  plainIocRow,
  writeIocs,
  writeText,
  type Place,
} from './parts';
import { findChangeable, holdsChanges, idForKey } from './repeatedSave';
import { revise, type Changes, type Revision } from './revision';
import { requireChangeable, requireUpload } from './rights';

interface Submission extends Changes {
  readonly publish?: boolean;
  readonly notify?: boolean;
  readonly key?: string;
}

const overtaken = (): Refusal => new Refusal('CONFLICT', say('publishing:changedElsewhere'));
const alreadyArrived = (): Refusal =>
  new Refusal('CONFLICT', say('serviceRequests:alreadyArrived'));

function refuseIfOvertaken(held: Held, revision: string): void {
  if (held.revision !== revision) throw overtaken();
}

async function makeSearchable(context: Context): Promise<void> {
  await linkReports(context.db);
  await catchUpIndex(context, undefined, ['reports']);
}

async function writeParts(
  db: Database,
  to: Place,
  held: Held | null,
  { entry, source, upload }: Revision,
): Promise<void> {
  const { markdown, iocs } = entry.form;
  if (markdown !== null) await writeText(db, to, markdown);
  else if (source) await copyPart(db, 'texts', source.place, to);

  if (entry.fileName === null && entry.provenance.editedFields.includes('file'))
    await clearPart(db, 'files', to);
  else if (source) await copyPart(db, 'files', source.place, to);

  if (iocs === null) return source ? copyPart(db, 'iocs', source.place, to) : undefined;
  // The form has no place for an indicator's comment, confidence or spelling.
  const known = [
    ...(upload ? await firstIocs(db, upload.place) : []),
    ...(held ? await firstIocs(db, held.place) : []),
  ];
  const byValue = new Map(known.map((row) => [row.value, row]));
  const rows = iocs.map((ioc) => ({ ...(byValue.get(ioc.value) ?? plainIocRow(ioc)), ...ioc }));
  await writeIocs(db, to, rows);
}

function auditPublishing(
  context: Context,
  held: Held | null,
  { entry: { form }, addressees, changed }: Revision,
): Promise<void> {
  const names = [...addressees.subscriptions, ...addressees.organisations].map(({ name }) => name);
  const reach = `TLP:${form.tlp}; ${names.join(', ')}`;
  return held?.state === 'published'
    ? audit(context, 'reportEdited', form.title, { detail: `${changed.join(', ')}; ${reach}` })
    : audit(context, 'reportPublished', form.title, { detail: reach });
}

async function store(
  context: Context,
  held: Held | null,
  revision: Revision,
  isPublishing: boolean,
): Promise<Place> {
  const { db } = context;
  const { entry, upload } = revision;
  const at = { place: held?.place, now: context.now() };
  const state = held?.state === 'withdrawn' ? 'withdrawn' : 'draft';
  const place = isPublishing
    ? await writeReportRow(db, entry, at)
    : await writeDraftRow(db, entry, { ...at, state });
  await writeParts(db, place, held, revision);
  if (upload) await removeRow(db, upload.place);
  if (held && held.place.table !== place.table) await removeRow(db, held.place);
  if (isPublishing) {
    await addressReport(db, place.rowId, revision.addressees);
    await noteForAlerts(context, place, held, revision);
    await auditPublishing(context, held, revision);
  }
  return place;
}

async function write(
  context: Context,
  held: Held | null,
  submission: Submission,
  newId?: string,
): Promise<string> {
  const isPublished = held?.state === 'published';
  const isPublishing = isPublished || submission.publish === true;
  const notifies = isPublishing && submission.notify === true;
  const revision = await revise(context, held, submission, newId);
  const { entry, upload, changed } = revision;
  refuseBadForm(entry.form, isPublishing);
  if (notifies) await limitNotifications(context, entry.id);

  await context.db.transaction().execute(async (db) => {
    const writing = { ...context, db };
    if (held) refuseIfOvertaken(await requireChangeable(writing, held.id), held.revision);
    else if (await findChangeable(writing, entry.id)) throw alreadyArrived();
    if (upload) await requireUpload(writing, upload.id);
    const place =
      isPublished && changed.length === 0
        ? held.place
        : await store(writing, held, revision, isPublishing);
    if (notifies) await notifyReaders(writing, place, entry.form.title, isPublished);
  });
  if (isPublishing) await makeSearchable(context);
  return entry.id;
}

/** Saves a draft, publishes, or edits what is published. Gives the report's id. */
export async function saveReport(
  context: Context,
  submission: Submission,
  edited?: { readonly id: string; readonly revision: string },
): Promise<string> {
  const newId = submission.key ? idForKey(context, submission.key) : randomId();
  const held = await (edited
    ? requireChangeable(context, edited.id)
    : findChangeable(context, newId));
  if (!held || held.revision === edited?.revision) return write(context, held, submission, newId);

  if (held.state === 'withdrawn' || !(await holdsChanges(context, held, submission)))
    throw edited ? overtaken() : alreadyArrived();
  if (held.state === 'published') await makeSearchable(context);
  else if (submission.publish) await write(context, held, { ...submission, uploadId: null });
  return held.id;
}
