import { severityOf, type Severity } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { coreStrings, useStrings } from '../../i18n';
import { Badge, VisuallyHidden } from '../../primitives';
import { useScoreText } from './useScoreText';

export interface CvssBadgeProps {
  /** 0 to 10, or null when the CVE is unscored. */
  score: number | null;
}

export function CvssBadge({ score }: CvssBadgeProps): ReactElement {
  const t = useStrings(coreStrings);
  const scoreText = useScoreText();
  if (score === null) return <Badge>{t('cvss.unscored')}</Badge>;
  const band = severityOf(score).toLowerCase() as Lowercase<Severity>;
  return (
    <Badge tone={band}>
      <VisuallyHidden elementType="span">{t('cvss.name')} </VisuallyHidden>
      <b>{scoreText(score)}</b> {t(`cvss.${band}`)}
    </Badge>
  );
}
