import { paths } from '@farwatch/domain';
import { Construction, MapPinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { shellStrings, useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { ButtonLink } from '../../../primitives';

export function NotFoundPage(): ReactElement {
  const t = useStrings(shellStrings);
  return (
    <EmptyState
      level={1}
      icon={<MapPinOff />}
      title={t('notFound.message')}
      action={<ButtonLink href={paths.home}>{t('notFound.goHome')}</ButtonLink>}
    />
  );
}

export interface NotYetPageProps {
  areaName: string;
  /** Offers Research as the way on. */
  canResearch: boolean;
}

/** Stands in for a part of the product that this version lacks. */
export function NotYetPage({ areaName, canResearch }: NotYetPageProps): ReactElement {
  const t = useStrings(shellStrings);
  return (
    <EmptyState
      level={1}
      icon={<Construction />}
      title={t('notYet.title', { area: areaName })}
      description={canResearch && t('notYet.research')}
      action={
        canResearch && (
          <ButtonLink variant="primary" href={paths.reports}>
            {t('notYet.goToResearch')}
          </ButtonLink>
        )
      }
    />
  );
}
