import { paths } from '@farwatch/domain';
import { MapPinOff } from 'lucide-react';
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
