import type { Permissions, PortalConfig, SignedInUser, SignInStep } from '@farwatch/domain';
import type { Transport } from '../transport';
import {
  configReply,
  permissionReply,
  stepReply,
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
    language: user.language ?? null,
  };
}

async function stepOf(response: Response): Promise<SignInStep> {
  return response.status === 204 ? 'done' : stepReply.parse(await response.json()).next;
}

/** Without a password, it signs in as a sample account. */
export async function signIn(
  transport: Transport,
  request: SignInRequest | SampleSignInRequest,
): Promise<SignInStep> {
  const path = 'password' in request ? '/auth/login' : '/auth/sample';
  return stepOf(await transport.send('POST', path, request));
}

export async function verifyCode(transport: Transport, code: string): Promise<SignInStep> {
  return stepOf(await transport.send('POST', '/auth/totp', { code }));
}

export async function fetchSignInStep(transport: Transport): Promise<SignInStep> {
  return (await transport.get('/auth/step', stepReply)).next;
}

export async function signOut(transport: Transport): Promise<void> {
  await transport.send('POST', '/auth/logout');
}
