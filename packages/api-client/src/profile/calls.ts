import type { OneTimeLink, PersonalName, Proof, TwoFactorKey } from '@farwatch/domain';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useApi, userKey, type Transport } from '../transport';
import { refresh } from '../transport/refresh';
import { ACCOUNT_KEY } from './queries';
import { recoveryCodesReply, twoFactorKeyReply } from './rest';

type NewAccount = PersonalName & { readonly password: string };

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface AccountCalls {
  readonly register: (link: OneTimeLink, account: NewAccount) => Promise<void>;
  readonly makeFirstAdmin: (
    token: string,
    account: NewAccount & { readonly email: string },
  ) => Promise<void>;
  readonly askForResetLink: (email: string) => Promise<void>;
  readonly resetPassword: (link: OneTimeLink, password: string) => Promise<void>;
  readonly changeProfile: (
    change: Partial<PersonalName & { readonly language: string }>,
  ) => Promise<void>;
  readonly changePassword: (password: string, newPassword: string) => Promise<void>;
  readonly beginEnrolment: (proof: Proof) => Promise<TwoFactorKey>;
  /** Gives the recovery codes. */
  readonly confirmEnrolment: (ticket: string, code: string) => Promise<string[]>;
  readonly renewRecoveryCodes: (proof: Proof) => Promise<string[]>;
  readonly turnOffTwoFactor: (proof: Proof) => Promise<void>;
  readonly endSession: (id: string, proof: Proof) => Promise<void>;
  readonly endOtherSessions: (proof: Proof) => Promise<void>;
}

type Call = Parameters<Transport['send']>;

/** `explain` turns a failure into what the calls reject with. */
export function useAccountCalls(
  explain: (error: unknown) => unknown = (error) => error,
): AccountCalls {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const { mutateAsync } = useMutation({
    meta: { isHandled: true },
    // The bodies hold passwords.
    gcTime: 0,
    mutationFn: (call: Call) => transport.send(...call),
    // The signed-in user is fetched before any id is known, and so is kept under none.
    onSettled: () =>
      Promise.all(
        [userKey(userId, ACCOUNT_KEY), userKey(null, ['user'])].map((queryKey) =>
          refresh(client, { queryKey }),
        ),
      ),
  });
  const send = (call: Call): Promise<Response> =>
    mutateAsync(call).catch((error: unknown) => Promise.reject(explain(error)));
  const done = async (...call: Call): Promise<void> => void (await send(call));
  const reply = async (...call: Call): Promise<unknown> => (await send(call)).json();
  const codes = async (...call: Call): Promise<string[]> =>
    recoveryCodesReply.parse(await reply(...call)).recoveryCodes;

  return {
    register: (link, account) => done('POST', '/user/registration', { ...account, ...link }),
    makeFirstAdmin: (token, account) => done('POST', '/setup', { ...account, token }),
    askForResetLink: (email) => done('POST', '/user/reset/password', { email }),
    resetPassword: (link, password) => done('PUT', '/user/reset/password', { ...link, password }),
    changeProfile: (change) => done('PUT', '/user/profile', change),
    changePassword: (password, newPassword) =>
      done('PUT', '/user/password', { password, newPassword }),
    beginEnrolment: async (proof) =>
      twoFactorKeyReply.parse(await reply('POST', '/user/registration/totp', proof)),
    confirmEnrolment: (ticket, code) => codes('PUT', '/user/registration/totp', { ticket, code }),
    renewRecoveryCodes: (proof) => codes('POST', '/authorization/device/recovery_codes', proof),
    turnOffTwoFactor: (proof) => done('DELETE', '/authorization/device', proof),
    endSession: (id, proof) => done('DELETE', `/user/sessions/${encodeURIComponent(id)}`, proof),
    endOtherSessions: (proof) => done('DELETE', '/user/sessions', proof),
  };
}
