import type { ListState } from '@farwatch/domain';
import { listsStrings, useStrings } from '../../../i18n';

export function useDatesLabel(dates: ListState['dates']): string {
  const t = useStrings(listsStrings);
  if (typeof dates === 'string') return t(`dates.${dates}`);
  const { from, to } = dates;
  if (from && to) return t('dates.between', { from, to });
  return from ? t('dates.since', { from }) : t('dates.until', { to });
}
