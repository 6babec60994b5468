import { ApiProvider, useApi, usePermissions, useSignedInUser } from '@farwatch/api-client';
import { abilityFor } from '@farwatch/domain';
import type { Permissions, PortalConfig, SignedInUser } from '@farwatch/domain';
import { ErrorState, StartUpScreen, shellStrings, useStrings } from '@farwatch/ui';
import { useEffect, useMemo, type ReactElement } from 'react';
import { kindOf, useFailureMessage } from '../failures/useFailureMessage';
import { useNotifier } from '../notifications/useNotifier';
import { AppearanceContext } from '../shell/appearance';
import { Shell } from '../shell/Shell';
import { useRequired } from '../shell/useRequired';
import { useTimedFlag } from '../shell/useTimedFlag';
import { TabsProvider } from '../tabs/TabsProvider';
import { useConfig } from './useConfig';
import { SessionContext } from './useSession';

const PERMISSIONS_LOADING_MS = 1000;

interface StartedProps {
  config: PortalConfig;
  permissions: Permissions;
  user: SignedInUser | null;
}

function Started({ config, permissions, user }: StartedProps): ReactElement {
  const { transport } = useApi();
  const { role, rules, subscription } = permissions;
  const [isPermissionsLoading, flagPermissions] = useTimedFlag(PERMISSIONS_LOADING_MS);
  useEffect(flagPermissions, [role, flagPermissions]);

  const { showLanguage } = useRequired(AppearanceContext);
  useEffect(() => showLanguage(user?.language ?? null), [user?.language, showLanguage]);

  const ability = useMemo(() => abilityFor(role, rules, subscription), [role, rules, subscription]);
  const session = useMemo(
    () => ({ config, user, role, ability, isPermissionsLoading }),
    [config, user, role, ability, isPermissionsLoading],
  );
  return (
    <SessionContext value={session}>
      <ApiProvider transport={transport} userId={user?.id}>
        <TabsProvider>
          <Shell />
        </TabsProvider>
      </ApiProvider>
    </SessionContext>
  );
}

/** Loads the config, then the permissions and the user, and shows a spinner until it has them. */
export function SignedIn(): ReactElement {
  const t = useStrings(shellStrings);
  const { toast } = useNotifier();
  const messageOf = useFailureMessage();
  const config = useConfig('session');
  const permissions = usePermissions({ enabled: config.isSuccess });
  const user = useSignedInUser({ enabled: permissions.isSuccess });
  const isLeaving = ['unauthenticated', 'twoFactorRequired', 'maintenance'].includes(
    kindOf(permissions.error),
  );
  const hasPermissionsFailed = permissions.isError && !isLeaving;

  useEffect(() => {
    if (user.error) toast('error', t('startUp.userFailed'), t('startUp.userFailedTitle'));
  }, [user.error, toast, t]);
  useEffect(() => {
    if (hasPermissionsFailed) console.error('Permission for user unsuccessfully granted.');
  }, [hasPermissionsFailed]);

  if (config.data && permissions.data && !user.isPending) {
    return <Started config={config.data} permissions={permissions.data} user={user.data ?? null} />;
  }
  const failed = config.isError ? config : hasPermissionsFailed ? permissions : null;
  if (!failed) return <StartUpScreen />;
  return (
    <StartUpScreen>
      <ErrorState
        level={1}
        title={t(failed === config ? 'startUp.configFailed' : 'startUp.permissionsFailed')}
        message={messageOf(failed.error)}
        onRetry={() => void failed.refetch()}
      />
    </StartUpScreen>
  );
}
