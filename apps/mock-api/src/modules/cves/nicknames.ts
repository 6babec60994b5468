import { changesBetween, NICKNAME_LIMITS, nicknameProblem, tidyNicknames } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { catchUpIndex } from '../../search/catchUpIndex';
import { queueForIndexing } from '../../search/indexQueue';
import { audit } from '../audit/record';
import { findCve } from './records';

const PROBLEMS = {
  tooMany: say('cves:tooManyNicknames', { count: NICKNAME_LIMITS.count }),
  tooLong: say('cves:nicknameTooLong', { count: NICKNAME_LIMITS.length }),
};

/** Null goes back to the derived ones. */
export async function editNicknames(
  context: Context,
  cveId: string,
  typed: readonly string[] | null,
): Promise<readonly string[]> {
  const names = typed && tidyNicknames(typed);
  const problem = names && nicknameProblem(names);
  if (problem) throw new Refusal('BAD_USER_INPUT', PROBLEMS[problem]);

  const nicknames = await context.db.transaction().execute(async (trx) => {
    const before = await findCve(trx, cveId);
    if (!before) throw new Refusal('NOT_FOUND', say('cves:notFound'));
    await trx
      .updateTable('cves')
      .set({ edited_nicknames: names && JSON.stringify(names) })
      .where('id', '=', before.id)
      .execute();
    const after = (await findCve(trx, cveId)) ?? before;
    const changes = changesBetween(before, after);
    if (changes.length > 0) {
      await trx
        .insertInto('cve_revisions')
        .values({
          record_id: before.id,
          source: 'edit',
          changed_at: context.now().toISOString(),
          changes: JSON.stringify(changes),
          is_sample: 0,
        })
        .execute();
    }
    const detail = `Nicknames: ${after.nicknames.join(', ') || 'none'}`;
    await audit({ ...context, db: trx }, 'cveEdited', after.cveId, { detail });
    await queueForIndexing(trx, 'cves', [before.id]);
    return after.nicknames;
  });
  await catchUpIndex(context, undefined, ['cves']);
  return nicknames;
}
