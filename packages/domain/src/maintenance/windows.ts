import { periodOf } from '../dates';

export const LONGEST_SERVICE_INFORMATION = 4000;
export const LONGEST_MAINTENANCE_MESSAGE = 500;
export const MAINTENANCE_NOTICE_DAYS = 7;

/** From `fromDate` up to, but not including, `toDate`. */
export interface MaintenanceDraft {
  readonly fromDate: string;
  readonly toDate: string;
  readonly message: string;
}

export interface MaintenanceWindow extends MaintenanceDraft {
  readonly id: string;
  /** By the server's clock. It is `announced` in the week before it starts. */
  readonly phase: 'planned' | 'announced' | 'underWay';
}

export type MaintenanceProblem = 'notATime' | 'endsBeforeStart' | 'alreadyOver' | 'tooLong';

/** A UTC time in full ISO 8601, from one that has at least the minutes. */
export function readMaintenanceTime(text: string): string | null {
  const period = text.includes(':') ? periodOf(text) : null;
  return period && new Date(period.min).toISOString();
}

export function checkMaintenance(
  draft: MaintenanceDraft,
  now: Date,
): Partial<Record<keyof MaintenanceDraft, MaintenanceProblem>> {
  const [from, to] = [draft.fromDate, draft.toDate].map(readMaintenanceTime);
  return {
    ...(!from && { fromDate: 'notATime' }),
    ...(!to && { toDate: 'notATime' }),
    ...(to && to <= now.toISOString() && { toDate: 'alreadyOver' }),
    ...(from && to && to <= from && { toDate: 'endsBeforeStart' }),
    ...(draft.message.length > LONGEST_MAINTENANCE_MESSAGE && { message: 'tooLong' }),
  };
}
