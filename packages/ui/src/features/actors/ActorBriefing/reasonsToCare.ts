import { timelineOf, totalOf, type ActorProfile, type ActorRecord } from '@farwatch/domain';
import type { Translate } from '../../../i18n';

/** Sentences that each state a stored fact or a count. */
export function reasonsToCare(
  t: Translate<'dossier'>,
  facts: { actor: ActorProfile; level: string; record?: ActorRecord; cveCount?: number },
): string[] {
  const { actor, level, record, cveCount = 0 } = facts;
  const year = record ? timelineOf(record.months, record.today, 'year') : [];
  const undated = record?.undatedCount ?? 0;
  const caveat = undated > 0 ? ` ${t('activity.undated', { count: undated })}` : '';
  const ifAny = (key: 'sighted' | 'specific' | 'cves', count = 0): string[] =>
    count > 0 ? [t(`briefing.${key}`, { count })] : [];
  return [
    t(actor.isPriorityDerived ? 'briefing.priorityDerived' : 'briefing.priorityGiven', { level }),
    ...(record ? [`${t('briefing.reported', { count: totalOf(year, 'reports') })}${caveat}`] : []),
    ...ifAny('sighted', totalOf(year, 'sightings')),
    ...ifAny('specific', record?.myReports.totalCount),
    ...ifAny('cves', cveCount),
  ];
}
