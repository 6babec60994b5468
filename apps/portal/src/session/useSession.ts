import type { Ability, PortalConfig, Role, SignedInUser } from '@farwatch/domain';
import { createContext } from 'react';
import { useRequired } from '../shell/useRequired';

export interface Session {
  readonly config: PortalConfig;
  /** Null when the user's details could not be fetched. */
  readonly user: SignedInUser | null;
  readonly role: Role;
  readonly ability: Ability;
  /** True for a second after the role changes. It never holds a page back. */
  readonly isPermissionsLoading: boolean;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return useRequired(SessionContext);
}
