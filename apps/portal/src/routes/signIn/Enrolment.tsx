import { useAccountSecurity } from '@farwatch/api-client';
import { paths } from '@farwatch/domain';
import { Loaded, TwoFactorEnrolment, shellStrings, signInStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useAccountActions } from '../../session/useAccountActions';

/** Setting up two-factor on the way in. Where it is required, the only other way is out. */
export function Enrolment({ onDone }: { onDone: () => void }): ReactElement {
  const t = useStrings(signInStrings);
  const shell = useStrings(shellStrings);
  const navigate = useNavigate();
  const actions = useAccountActions();
  const skip = { label: t('enrolment.skip'), onPress: onDone };
  const logOut = { label: shell('user.logout'), onPress: () => void navigate(paths.logout) };
  return (
    <Loaded value={useLoadable(useAccountSecurity())}>
      {(security) => (
        <TwoFactorEnrolment
          {...{ security, actions, onDone }}
          escape={security.isTwoFactorRequired && !security.twoFactor ? logOut : skip}
        />
      )}
    </Loaded>
  );
}
