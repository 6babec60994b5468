import type { AccountSecurity, ActiveSession, LinkHolder, OneTimeLink } from '@farwatch/domain';
import { useApiQuery, type ApiQuery } from '../transport';
import { linkHolderReply, securityReply, sessionsReply } from './rest';

export const ACCOUNT_KEY = ['account'];
const ALWAYS_AFRESH = { staleTime: 0 };
const CHECK_PATHS = {
  invitation: '/user/registration/check',
  reset: '/user/reset/password/check',
};

export function useAccountSecurity(): ApiQuery<AccountSecurity> {
  return useApiQuery(
    [...ACCOUNT_KEY, 'security'],
    (transport, signal) => transport.get('/authorization/device', securityReply, signal),
    ALWAYS_AFRESH,
  );
}

export function useActiveSessions(): ApiQuery<ActiveSession[]> {
  return useApiQuery(
    [...ACCOUNT_KEY, 'sessions'],
    (transport, signal) => transport.get('/user/sessions', sessionsReply, signal),
    ALWAYS_AFRESH,
  );
}

/** Whose link it is. Asking does not use it up. Fails with `INVALID_LINK`. */
export function useLinkHolder(
  kind: keyof typeof CHECK_PATHS,
  link: OneTimeLink,
): ApiQuery<LinkHolder> {
  return useApiQuery(
    ['link', kind, link],
    async (transport) =>
      linkHolderReply.parse(await (await transport.send('POST', CHECK_PATHS[kind], link)).json()),
    { staleTime: Infinity },
  );
}

/** Fails with `INVALID_LINK` unless the token can still make the first admin. */
export function useSetupLink(token: string): ApiQuery<boolean> {
  return useApiQuery(
    ['link', 'setup', token],
    async (transport) => (await transport.send('POST', '/setup/check', { token })).ok,
    { staleTime: Infinity },
  );
}
