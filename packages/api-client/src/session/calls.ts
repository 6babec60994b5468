import type { Permissions, PortalConfig, SignedInUser } from '@farwatch/domain';
import type { Transport } from '../transport';
import {
  configReply,
  permissionReply,
  userReply,
  type SampleSignInRequest,
  type SignInRequest,
} from './rest';

export function fetchConfig(transport: Transport): Promise<PortalConfig> {
  return transport.get('/config', configReply);
}

/** Checks a config that was kept in storage, which an older version may have written. */
export function parseConfig(stored: unknown): PortalConfig | null {
  return configReply.safeParse(stored).data ?? null;
}

export async function fetchPermissions(transport: Transport): Promise<Permissions> {
  return (await transport.get('/user/permission', permissionReply)).data[0];
}

export async function fetchUser(transport: Transport): Promise<SignedInUser> {
  const user = await transport.get('/user/detail/', userReply);
  return {
    id: user.id,
    firstName: user.first_name,
    surname: user.surname,
    email: user.email,
    organisationId: user.organisation_id,
    organisationName: user.organisation_name,
    aiSearchConsent: user.ai_search_consent,
    isTwoFactorEnabled: user.is_2fa_enabled,
  };
}

/** Without a password, it signs in as a sample account. */
export async function signIn(
  transport: Transport,
  request: SignInRequest | SampleSignInRequest,
): Promise<void> {
  await transport.send('POST', 'password' in request ? '/auth/login' : '/auth/sample', request);
}

export async function signOut(transport: Transport): Promise<void> {
  await transport.send('POST', '/auth/logout');
}
