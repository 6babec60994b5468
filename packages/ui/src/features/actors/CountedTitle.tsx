import type { ReactElement } from 'react';
import { dossierStrings, useStrings } from '../../i18n';
import { Badge } from '../../primitives';

export function CountedTitle({ title, count }: { title: string; count?: number }): ReactElement {
  const t = useStrings(dossierStrings);
  return (
    <>
      {title} {count !== undefined && <Badge>{t('count', { count })}</Badge>}
    </>
  );
}
