import { loginPath, matchRoute, paths } from '@farwatch/domain';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useNotifier } from '../notifications/useNotifier';
import { kindOf, useFailureMessage } from './useFailureMessage';

/** Only a signed-in page makes queries in a user's name. */
function hadSession(client: QueryClient): boolean {
  return client
    .getQueryCache()
    .findAll()
    .some(({ queryKey }) => typeof queryKey[1] === 'string');
}

/**
 * Acts on failures that no page can mend: a lost session, required two-factor and maintenance. It
 * also toasts a failed mutation, unless that has `meta.isHandled`. A failed query shows in place.
 */
export function FailureWatcher(): null {
  const client = useQueryClient();
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const { toast } = useNotifier();
  const messageOf = useFailureMessage();

  const onFailure = useEffectEvent((error: unknown, isHandled: boolean) => {
    const kind = kindOf(error);
    const route = matchRoute(pathname);
    const wanted = route ? pathname + search + hash : paths.home;
    if (kind === 'maintenance') {
      if (pathname === paths.maintenance) return;
      void navigate(paths.maintenance, { replace: true, state: wanted });
    } else if (kind === 'unauthenticated') {
      if (pathname === paths.login || pathname === paths.logout) return;
      if (hadSession(client)) {
        // A CVE's page may have stood unattended, so nothing of the ended session stays in memory.
        if (route?.pattern === '/cve/:id') return window.location.reload();
        toast('error', messageOf(error));
      }
      void navigate(loginPath(wanted), { replace: true });
    } else if (kind === 'twoFactorRequired') {
      if (pathname === paths.totp || pathname === paths.logout) return;
      void navigate(loginPath(wanted, paths.totp), { replace: true });
    } else if (!isHandled) {
      toast('error', messageOf(error));
    }
  });

  useEffect(
    () =>
      client.getQueryCache().subscribe((event) => {
        if (event.type !== 'updated' || event.action.type !== 'error') return;
        onFailure(event.action.error, true);
      }),
    [client],
  );
  useEffect(
    () =>
      client.getMutationCache().subscribe((event) => {
        if (event.type !== 'updated' || event.action.type !== 'error') return;
        onFailure(event.action.error, event.mutation.meta?.isHandled === true);
      }),
    [client],
  );
  return null;
}
