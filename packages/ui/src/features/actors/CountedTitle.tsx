import type { ReactElement } from 'react';
import { useStrings } from '../../i18n';
import { Badge } from '../../primitives';

export function CountedTitle({ title, count }: { title: string; count?: number }): ReactElement {
  const t = useStrings('dossier');
  return (
    <>
      {title} {count !== undefined && <Badge>{t('count', { count })}</Badge>}
    </>
  );
}
