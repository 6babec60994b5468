import { signOut, useApi } from '@farwatch/api-client';
import { paths } from '@farwatch/domain';
import { ErrorState, StartUpScreen, shellStrings, useStrings } from '@farwatch/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { kindOf, useFailureMessage } from '../../failures/useFailureMessage';
import { clearStorage } from '../../storage/sessionStore';

export function LogoutRoute(): ReactElement {
  const t = useStrings(shellStrings);
  const { transport } = useApi();
  const client = useQueryClient();
  const messageOf = useFailureMessage();

  const { mutate: logOut, error } = useMutation({
    meta: { isHandled: true },
    async mutationFn() {
      client.removeQueries();
      clearStorage();
      await signOut(transport).catch((refusal: unknown) => {
        if (kindOf(refusal) !== 'unauthenticated') throw refusal;
      });
      // A page load leaves nothing of this user in memory.
      window.location.replace(paths.login);
    },
  });
  useEffect(() => logOut(), [logOut]);

  if (!error) return <StartUpScreen />;
  return (
    <StartUpScreen>
      <ErrorState
        level={1}
        title={t('logout.failed')}
        message={messageOf(error)}
        onRetry={logOut}
      />
    </StartUpScreen>
  );
}
