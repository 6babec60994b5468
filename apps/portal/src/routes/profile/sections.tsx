import { useAccountSecurity, useActiveSessions } from '@farwatch/api-client';
import {
  LanguagePanel,
  Loaded,
  PasswordPanel,
  PersonalDetailsPanel,
  SessionsPanel,
  TwoFactorPanel,
  profileStrings,
  shellStrings,
  useStrings,
  ErrorState,
} from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useNotifier } from '../../notifications/useNotifier';
import { useAccountActions } from '../../session/useAccountActions';
import { useSession } from '../../session/useSession';
import { AppearanceContext } from '../../shell/appearance';
import { useRequired } from '../../shell/useRequired';

function useSuccessToast(key: 'details.saved' | 'password.changed' | 'language.saved'): () => void {
  const t = useStrings(profileStrings);
  const { toast } = useNotifier();
  return () => toast('success', t(key));
}

export function PersonalDetails(): ReactElement {
  const t = useStrings(shellStrings);
  const { user, role } = useSession();
  const { changeProfile } = useAccountActions();
  const saySaved = useSuccessToast('details.saved');
  if (!user)
    return <ErrorState message={t('startUp.userFailed')} onRetry={() => location.reload()} />;
  return (
    <PersonalDetailsPanel
      {...{ user, role }}
      onSave={(name) => changeProfile(name).then(saySaved)}
    />
  );
}

export function ChangePassword(): ReactElement {
  const { user } = useSession();
  const { changePassword } = useAccountActions();
  const sayChanged = useSuccessToast('password.changed');
  return (
    <Loaded value={useLoadable(useAccountSecurity())}>
      {({ hasPassword }) => (
        <PasswordPanel
          email={user?.email ?? ''}
          hasPassword={hasPassword}
          onChange={(...passwords) => changePassword(...passwords).then(sayChanged)}
        />
      )}
    </Loaded>
  );
}

export function ChangeTwoFactor(): ReactElement {
  const actions = useAccountActions();
  return (
    <Loaded value={useLoadable(useAccountSecurity())}>
      {(security) => <TwoFactorPanel {...{ security, actions }} />}
    </Loaded>
  );
}

export function ActiveSessions(): ReactElement {
  return (
    <SessionsPanel
      sessions={useLoadable(useActiveSessions())}
      hasPassword={useAccountSecurity().data?.hasPassword ?? true}
      actions={useAccountActions()}
    />
  );
}

export function Language(): ReactElement {
  const { locale } = useRequired(AppearanceContext);
  const { changeProfile } = useAccountActions();
  const saySaved = useSuccessToast('language.saved');
  return (
    <LanguagePanel
      language={locale}
      onSave={(language) => changeProfile({ language }).then(saySaved)}
    />
  );
}
