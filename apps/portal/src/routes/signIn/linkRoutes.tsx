import { useLinkHolder, useSetupLink, type ApiQuery } from '@farwatch/api-client';
import { paths, type OneTimeLink } from '@farwatch/domain';
import {
  DeadLink,
  Loaded,
  NewPasswordForm,
  RegistrationForm,
  ResetRequestForm,
  shellStrings,
  useStrings,
  type DeadLinkProps,
} from '@farwatch/ui';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useAccountActions } from '../../session/useAccountActions';
import { PublicPage } from './PublicPage';
import type { Arrival } from './useSignIn';

interface LinkPageProps<Data> extends DeadLinkProps {
  check: ApiQuery<Data>;
  children: (data: Data) => ReactNode;
}

/** Checks the link first, so that no one fills in a form that cannot be sent. */
function LinkPage<Data>({ kind, check, children }: LinkPageProps<Data>): ReactElement {
  const title = useStrings(shellStrings)(
    kind === 'reset' ? 'area.resetPassword' : 'area.registration',
  );
  const loadable = useLoadable(check);
  const navigate = useNavigate();
  // Before the first admin exists, sign-in leads nowhere.
  const close = kind === 'setup' ? undefined : () => void navigate(paths.login);
  return (
    <PublicPage title={title} onClose={close}>
      {check.error?.code === 'INVALID_LINK' ? (
        <DeadLink kind={kind} />
      ) : (
        <Loaded value={loadable}>{children}</Loaded>
      )}
    </PublicPage>
  );
}

/** Replaces the page, which takes the link's secret out of the history. */
function useGoOn(path: string, state: Arrival): () => Promise<void> {
  const navigate = useNavigate();
  return async () => navigate(path, { replace: true, state });
}

function ChooseNewPassword({ link }: { link: OneTimeLink }): ReactElement {
  const { resetPassword } = useAccountActions();
  const goOn = useGoOn(paths.login, { after: 'reset' });
  return (
    <LinkPage kind="reset" check={useLinkHolder('reset', link)}>
      {({ email }) => (
        <NewPasswordForm
          email={email}
          onSubmit={(password) => resetPassword(link, password).then(goOn)}
        />
      )}
    </LinkPage>
  );
}

export function ResetPasswordRoute(): ReactElement {
  const t = useStrings(shellStrings);
  const navigate = useNavigate();
  const { askForResetLink } = useAccountActions();
  const [query] = useSearchParams();
  const { uid = query.get('uid'), token = query.get('token') } = useParams();
  if (uid ?? token) return <ChooseNewPassword link={{ uid: uid ?? '', token: token ?? '' }} />;
  return (
    <PublicPage title={t('area.resetPassword')} onClose={() => void navigate(paths.login)}>
      <ResetRequestForm onSubmit={askForResetLink} />
    </PublicPage>
  );
}

export function RegistrationRoute(): ReactElement {
  const { uidb64: uid = '', token = '' } = useParams();
  const { register } = useAccountActions();
  const goOn = useGoOn(paths.totp, { after: 'registration' });
  return (
    <LinkPage kind="invitation" check={useLinkHolder('invitation', { uid, token })}>
      {(invited) => (
        <RegistrationForm
          invited={invited}
          onSubmit={(account) => register({ uid, token }, account).then(goOn)}
        />
      )}
    </LinkPage>
  );
}

export function SetupRoute(): ReactElement {
  const { token = '' } = useParams();
  const { makeFirstAdmin } = useAccountActions();
  const goOn = useGoOn(paths.totp, { after: 'registration' });
  return (
    <LinkPage kind="setup" check={useSetupLink(token)}>
      {() => <RegistrationForm onSubmit={(account) => makeFirstAdmin(token, account).then(goOn)} />}
    </LinkPage>
  );
}
