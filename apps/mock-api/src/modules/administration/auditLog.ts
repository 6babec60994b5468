import {
  AUDIT_ACTIONS,
  auditKindsFor,
  isAccountManagement,
  managesEveryOrganisation,
  type AuditEntry,
  type Counted,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf } from '../../http/operations';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { containing } from './containing';
import { readRange } from './listing';

const SEARCHED = ['actor_email', 'subject', 'detail', 'org.name'];

function actionsNamed(name: string): readonly string[] {
  for (const [kind, actions] of Object.entries<readonly string[]>(AUDIT_ACTIONS)) {
    if (kind === name) return actions;
    if (actions.includes(name)) return [name];
  }
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(`"${name}" is neither an action nor a kind of actions.`),
  );
}

export async function readAuditLog(
  args: ArgumentsOf<'auditLog'>,
  { db, viewer, now }: Context,
): Promise<Counted<AuditEntry>> {
  const { offset, size, period } = readRange(args, now());
  let query = db
    .selectFrom('audit_log as entry')
    .leftJoin('organisations as org', 'org.id', 'entry.organisation_id')
    .where(containing(args.search, SEARCHED));
  if (!managesEveryOrganisation(viewer.ability))
    query = query.where('entry.organisation_id', '=', viewer.organisation.id);
  if (isAccountManagement(viewer.role))
    query = query.where('action', 'in', auditKindsFor(viewer.role).flatMap(actionsNamed));
  if (args.action) query = query.where('action', 'in', actionsNamed(args.action));
  for (const [sign, time] of [
    ['>=', period?.min],
    ['<=', period?.max],
  ] as const) {
    if (time !== undefined && Number.isFinite(time))
      query = query.where('at', sign, new Date(time).toISOString());
  }

  const { count } = await query
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  const content = await query
    .select(['entry.public_id as id', 'at', 'action', 'actor_email as actor', 'subject', 'detail'])
    .select('org.name as organisationName')
    .orderBy('entry.id', 'desc')
    .limit(size)
    .offset(offset)
    .execute();
  return { totalCount: Number(count), content };
}
