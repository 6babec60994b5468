import type { ReactElement } from 'react';
import { coreStrings, useStrings } from '../../i18n';
import { Badge } from '../../primitives';

export interface LevelBadgeProps {
  /** High, Medium or Low in any case. Another word is shown as it is, and null as Unknown. */
  level: string | null | undefined;
}

const LEVELS = ['high', 'medium', 'low'] as const;

/** A priority or a confidence. */
export function LevelBadge({ level }: LevelBadgeProps): ReactElement {
  const t = useStrings(coreStrings);
  const known = LEVELS.find((name) => name === level?.toLowerCase());
  if (known) return <Badge tone={known}>{t(`level.${known}`)}</Badge>;
  return <Badge>{!level || level.toLowerCase() === 'unknown' ? t('level.unknown') : level}</Badge>;
}
