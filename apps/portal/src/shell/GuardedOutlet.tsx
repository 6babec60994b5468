import { redirectFor } from '@farwatch/domain';
import { shellStrings, useStrings } from '@farwatch/ui';
import { useEffect, type ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useNotifier } from '../notifications/useNotifier';
import { useSession } from '../session/useSession';
import { useLastPage } from './lastPage';

/** The page, unless the user's rights send them elsewhere. */
export function GuardedOutlet(): ReactElement {
  const t = useStrings(shellStrings);
  const { toast } = useNotifier();
  const { pathname } = useLocation();
  const redirect = redirectFor(pathname, useSession().ability);
  const withheld = redirect?.withheld;
  useLastPage();

  useEffect(() => {
    if (withheld) toast('error', t(`withheld.${withheld}`));
  }, [withheld, toast, t]);

  return redirect ? <Navigate key={pathname} to={redirect.to} replace /> : <Outlet />;
}
