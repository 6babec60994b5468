import type { AuditAction } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import { flag } from '../../database/tables';
import type { Installation } from '../../installation';
import type { Viewer } from '../accounts/viewer';

const LONGEST_TEXT = 2000;

/** A request's context fits. With `db` a transaction, the entry stands or falls with the change. */
export interface Acting extends Pick<Installation, 'db' | 'now'> {
  /** Absent for the command line. */
  readonly viewer?: Pick<Viewer, 'email' | 'isSample'> & {
    readonly organisation: { readonly id: number } | null;
  };
}

export interface AuditOptions {
  /** Whose admins may read it. The actor's own organisation by default; null for the vendor alone. */
  readonly organisationId?: number | null;
  readonly detail?: string;
}

export async function audit(
  { db, now, viewer }: Acting,
  action: AuditAction,
  subject: string,
  { organisationId = viewer?.organisation?.id ?? null, detail }: AuditOptions = {},
): Promise<void> {
  await db
    .insertInto('audit_log')
    .values({
      public_id: randomId(),
      at: now().toISOString(),
      action,
      actor_email: viewer?.email ?? null,
      organisation_id: organisationId,
      subject: subject.slice(0, LONGEST_TEXT),
      detail: detail?.slice(0, LONGEST_TEXT) ?? null,
      is_sample: flag(viewer?.isSample),
    })
    .execute();
}
