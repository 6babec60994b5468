import { createHash } from 'node:crypto';
import type { Context } from '../../http/context';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { BATCH_SIZE, inBatches } from './batched';
import { mispAttribute, type MispAttribute } from './formats/mispAttribute';
import { mispContext, mispEventHead, mispManifestEntry } from './formats/mispEvent';
import { iocUuid, stemOf } from './formats/uuids';
import { IOC_COLUMNS, iocIn, offeredEntries, offeredIndicators } from './ledger/offered';
import { reconcile } from './ledger/reconcile';
import { reportIn, type Entry } from './ledger/reviseEntry';
import { jsonWithList } from './replies';

async function* entries(context: Context): AsyncGenerator<Entry> {
  const all = offeredEntries(context).selectAll().orderBy('stem').limit(BATCH_SIZE);
  for await (const batch of inBatches<Entry>((last) =>
    all.where('stem', '>', last?.stem ?? '').execute(),
  ))
    yield* batch;
}

/** A retracted event stays listed, as MISP deletes nothing that merely goes missing. */
export async function* manifestText(context: Context): AsyncGenerator<string> {
  let separator = '';
  yield '{';
  for await (const entry of entries(context)) {
    const report = reportIn(entry);
    yield `${separator}"${report.uuid}":${JSON.stringify(mispManifestEntry(report, entry.timestamp))}`;
    separator = ',';
  }
  yield '}';
}

export async function* hashesText(context: Context): AsyncGenerator<string> {
  for await (const entry of entries(context)) {
    if (entry.stamp === null) continue;
    const report = reportIn(entry);
    const lines = (rows: readonly { value: string }[]): string =>
      rows
        .map(({ value }) => `${createHash('md5').update(value).digest('hex')},${report.uuid}\n`)
        .join('');
    yield lines(mispContext(report, entry.timestamp));
    for await (const rows of offeredIndicators(context, entry.stem, ['is_retracted']))
      yield lines(rows.filter((row) => !row.is_retracted));
  }
}

/** MISP asks for each event in turn, so only this one is brought up to date. */
export async function requireEvent(context: Context, uuid: string): Promise<Entry> {
  const select = offeredEntries(context).selectAll().where('stem', '=', stemOf(uuid));
  await reconcile(context, (await select.executeTakeFirst())?.report_public_id);
  const entry = await select.executeTakeFirst();
  if (entry && reportIn(entry).uuid === uuid) return entry;
  throw new Refusal('NOT_FOUND', untranslated('The feed has no such event.'));
}

function droppedAttributes({ dropped, timestamp }: Entry): MispAttribute[] {
  const blank = { type: 'comment', category: 'Other', value: 'Retracted', to_ids: false };
  return (JSON.parse(dropped) as string[]).map((uuid) => ({
    uuid,
    ...blank,
    timestamp: String(timestamp),
    deleted: true,
  }));
}

/** MISP can restore an attribute, so a value keeps one UUID, and its last generation speaks for it. */
async function* attributesOf(context: Context, entry: Entry): AsyncGenerator<MispAttribute[]> {
  yield entry.stamp === null ? [] : mispContext(reportIn(entry), entry.timestamp);
  const latest = new Map<string, MispAttribute>();
  const columns = [...IOC_COLUMNS, 'timestamp', 'is_retracted'] as const;
  for await (const rows of offeredIndicators(context, entry.stem, columns)) {
    for (const row of rows) {
      const uuid = iocUuid(entry.stem, row.value);
      const version = { uuid, timestamp: row.timestamp, isDeleted: row.is_retracted === 1 };
      latest.set(row.value, mispAttribute(iocIn(row), version));
    }
    // The last value's later generations may be in the next batch.
    const settled = [...latest.values()].slice(0, -1);
    for (const { value } of settled) latest.delete(value);
    yield settled;
  }
  yield [...latest.values(), ...droppedAttributes(entry)];
}

export async function* eventText(context: Context, entry: Entry): AsyncGenerator<string> {
  const head = mispEventHead(reportIn(entry), entry.timestamp);
  yield '{"Event":';
  yield* jsonWithList(head, 'Attribute', attributesOf(context, entry));
  yield '}';
}
