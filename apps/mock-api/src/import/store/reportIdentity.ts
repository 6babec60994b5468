import { digestOf } from '../../database/digests';
import type { Database } from '../../database/tables';
import type { ReportRow } from '../../modules/reports/summaries';
import type { ReportDraft } from '../records';
import { keyWithin, type Audience } from './audience';
import type { IocSpool } from './iocSpool';

export interface OfferedReport {
  readonly draft: ReportDraft;
  readonly version: string;
  readonly audience: Audience;
  readonly file: { readonly path: string; readonly name: string } | null;
  readonly spool: IocSpool;
  readonly iocs: { readonly count: number; readonly digest: string };
  readonly addedAt: string;
  readonly isSample: boolean;
}

export interface Identity {
  readonly key: string;
  readonly version: string;
  readonly digest: string;
  readonly origin: string | null;
}

export function identityOf({ draft, version, audience, file, iocs }: OfferedReport): Identity {
  const { iocs: _iocs, original: _original, ...content } = draft;
  const digest = digestOf(JSON.stringify([content, iocs.digest]));
  const readers = audience.organisation?.publicId ?? audience.subscription?.publicId;
  return {
    key: keyWithin(audience, draft.key ?? `content:${digest}`),
    version,
    digest,
    origin: file && digestOf(JSON.stringify([readers, file.path, draft.title])),
  };
}

export async function findKept(
  db: Database,
  { key, origin }: Identity,
  hasOwnKey: boolean,
): Promise<ReportRow | undefined> {
  const select = db.selectFrom('reports').selectAll();
  const byKey = await select.where('key', '=', key).executeTakeFirst();
  if (byKey || hasOwnKey || !origin) return byKey;
  const edited = await select
    .where('origin', '=', origin)
    .where('key', 'like', '%content:%')
    .executeTakeFirst();
  if (!edited) return undefined;
  // An edit imported for one subscription must not reach another's readers.
  const readers = await db
    .selectFrom('report_subscriptions')
    .select('subscription_id')
    .where('report_id', '=', edited.id)
    .execute();
  return readers.length > 1 ? undefined : edited;
}
