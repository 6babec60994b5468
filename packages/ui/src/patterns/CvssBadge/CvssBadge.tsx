import type { ReactElement } from 'react';
import { useStrings } from '../../i18n';
import { Badge, VisuallyHidden } from '../../primitives';

export interface CvssBadgeProps {
  /** 0 to 10, or null when the CVE is unscored. */
  score: number | null;
}

function bandOf(score: number): 'none' | 'low' | 'medium' | 'high' | 'critical' {
  if (score < 0.1) return 'none';
  if (score < 4) return 'low';
  if (score < 7) return 'medium';
  return score < 9 ? 'high' : 'critical';
}

export function CvssBadge({ score }: CvssBadgeProps): ReactElement {
  const t = useStrings('core');
  if (score === null) return <Badge>{t('cvss.unscored')}</Badge>;
  const band = bandOf(score);
  return (
    <Badge tone={band}>
      <VisuallyHidden elementType="span">{t('cvss.name')} </VisuallyHidden>
      <b>{score.toFixed(1)}</b> {t(`cvss.${band}`)}
    </Badge>
  );
}
