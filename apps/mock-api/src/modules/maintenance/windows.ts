import {
  checkMaintenance,
  LONGEST_MAINTENANCE_MESSAGE,
  MAINTENANCE_NOTICE_DAYS,
  readMaintenanceTime,
  type MaintenanceDraft,
  type MaintenanceProblem,
  type MaintenanceWindow,
} from '@farwatch/domain';
import { compiledOnce } from '../../database/compiledOnce';
import { randomId } from '../../database/digests';
import { flag } from '../../database/tables';
import { DAY_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { say, type Message } from '../../i18n/message';
import type { Installation } from '../../installation';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';

const PROBLEMS: Record<MaintenanceProblem, Message> = {
  notATime: say('maintenance:notATime'),
  endsBeforeStart: say('maintenance:endsBeforeStart'),
  alreadyOver: say('maintenance:alreadyOver'),
  tooLong: say('maintenance:messageTooLong', { count: LONGEST_MAINTENANCE_MESSAGE }),
};

const minuteOf = (time: string): string => time.slice(0, 16).replace('T', ' ');
const spanOf = ({ fromDate, toDate }: MaintenanceDraft): string =>
  `${minuteOf(fromDate)} to ${minuteOf(toDate)} UTC`;

const windowsEndingAfter = compiledOnce((db, time: string) =>
  db
    .selectFrom('maintenance_windows')
    .select(['public_id as id', 'starts_at as fromDate', 'ends_at as toDate', 'message'])
    .where('ends_at', '>', time)
    .orderBy('starts_at'),
);

/** Those that are not over, the earliest first. */
export async function comingWindows({
  db,
  now,
}: Pick<Installation, 'db' | 'now'>): Promise<MaintenanceWindow[]> {
  const time = now();
  const rows = await windowsEndingAfter(db, time.toISOString());
  return rows.map((row) => {
    const daysAway = (Date.parse(row.fromDate) - time.getTime()) / DAY_MS;
    const ahead = daysAway <= MAINTENANCE_NOTICE_DAYS ? 'announced' : 'planned';
    return { ...row, phase: daysAway <= 0 ? 'underWay' : ahead };
  });
}

async function requireWindow(context: Context, id: string): Promise<MaintenanceWindow> {
  const window = (await comingWindows(context)).find((one) => one.id === id);
  if (!window) throw new Refusal('NOT_FOUND', say('maintenance:noWindow'));
  return window;
}

/** Call it in a transaction. */
export async function saveWindow(
  context: Context,
  { id, ...typed }: MaintenanceDraft & { readonly id?: string | null },
): Promise<MaintenanceWindow> {
  const [problem] = Object.values(checkMaintenance(typed, context.now()));
  if (problem) throw new Refusal('BAD_USER_INPUT', PROBLEMS[problem]);
  if (id) await requireWindow(context, id);
  const row = {
    starts_at: readMaintenanceTime(typed.fromDate) ?? '',
    ends_at: readMaintenanceTime(typed.toDate) ?? '',
    message: typed.message.trim(),
  };
  const clash = (await comingWindows(context)).find(
    (other) => other.id !== id && other.fromDate < row.ends_at && row.starts_at < other.toDate,
  );
  if (clash)
    throw new Refusal(
      'CONFLICT',
      say('maintenance:overlaps', { from: minuteOf(clash.fromDate), to: minuteOf(clash.toDate) }),
    );

  const public_id = id || randomId();
  await context.db
    .insertInto('maintenance_windows')
    .values({ public_id, ...row, is_sample: flag(context.viewer.isSample) })
    .onConflict((conflict) => conflict.column('public_id').doUpdateSet(row))
    .execute();
  const saved = await requireWindow(context, public_id);
  await audit(context, 'maintenanceChanged', spanOf(saved), { detail: id ? 'Changed' : 'Planned' });
  return saved;
}

export async function removeWindow(context: Context, id: string): Promise<void> {
  const window = await requireWindow(context, id);
  await context.db.deleteFrom('maintenance_windows').where('public_id', '=', id).execute();
  const detail = window.phase === 'underWay' ? 'Ended early' : 'Called off';
  await audit(context, 'maintenanceChanged', spanOf(window), { detail });
}
