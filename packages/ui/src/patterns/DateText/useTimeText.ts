import { coreStrings, useStrings } from '../../i18n';

/** A UTC time to the minute, the same for every viewer. */
export function useTimeText(): (time: string) => string {
  const t = useStrings(coreStrings);
  return (time) => t('utcTime', { day: time.slice(0, 10), clock: time.slice(11, 16) });
}
