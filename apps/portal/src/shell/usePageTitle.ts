import { matchRoute } from '@farwatch/domain';
import { shellStrings, useStrings } from '@farwatch/ui';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

export function usePageTitle(page: string): void {
  const t = useStrings(shellStrings);
  useEffect(() => {
    document.title = t('pageTitle', { page, product: t('product') });
  }, [page, t]);
}

/** The name of the part of the product that the address lies in. */
export function useAreaName(): string {
  const t = useStrings(shellStrings);
  const area = matchRoute(useLocation().pathname)?.area;
  return t(area ? `area.${area}` : 'notFound.title');
}
