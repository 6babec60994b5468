import type { ApiQuery } from '@farwatch/api-client';
import type { Withheld } from '@farwatch/domain';
import { shellStrings, useStrings } from '@farwatch/ui';
import { useEffect } from 'react';
import { useNotifier } from '../notifications/useNotifier';

/** Whether the server refused a page's record as outside the subscription, which is also toasted. */
export function useWithheld(query: ApiQuery<unknown>, withheld: Withheld): boolean {
  const t = useStrings(shellStrings);
  const { toast } = useNotifier();
  const isWithheld = query.error?.code === 'OUTSIDE_SUBSCRIPTION';
  useEffect(() => {
    if (isWithheld) toast('error', t(`withheld.${withheld}`));
  }, [isWithheld, withheld, toast, t]);
  return isWithheld;
}
