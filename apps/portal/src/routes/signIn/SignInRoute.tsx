import { signIn, useApi } from '@farwatch/api-client';
import { returnPath, signInMachine, type Credentials, type SignInStep } from '@farwatch/domain';
import { CentredLayout, SampleAccounts, SignInForm, StartUpScreen, useStrings } from '@farwatch/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { fromPromise } from 'xstate';
import { kindOf, useFailureMessage } from '../../failures/useFailureMessage';
import { useConfig } from '../../session/useConfig';
import { usePageTitle } from '../../shell/usePageTitle';

export function SignInRoute(): ReactElement {
  const t = useStrings('signIn');
  const { transport } = useApi();
  const client = useQueryClient();
  const navigate = useNavigate();
  const [parameters] = useSearchParams();
  const messageOf = useFailureMessage();
  const { data: config, isFetchedAfterMount } = useConfig('fresh');
  usePageTitle(t('title'));

  // Otherwise Back would show the last user's pages from the cache after their session ended.
  useEffect(() => client.removeQueries({ type: 'inactive' }), [client]);

  const [state, send] = useMachine(
    signInMachine.provide({
      actors: {
        authenticate: fromPromise<SignInStep, Credentials>(({ input }) => signIn(transport, input)),
      },
      actions: {
        enter() {
          void navigate(returnPath(parameters.get('next')), { replace: true });
        },
      },
    }),
  );
  if (!isFetchedAfterMount) return <StartUpScreen />;

  const submit = (credentials: Credentials): void => send({ type: 'submit', credentials });
  const { failure, missing } = state.context;
  const reason = kindOf(failure) === 'unauthenticated' ? t('rejected') : messageOf(failure);
  const accounts = config?.sampleAccounts ?? [];
  return (
    <CentredLayout
      vendorName={config?.vendorName}
      logoUrl={config?.vendorLogoUrl}
      aside={
        accounts.length > 0 && (
          <SampleAccounts accounts={accounts} onChoose={({ email }) => submit({ email })} />
        )
      }
    >
      <SignInForm
        vendorName={config?.vendorName}
        missing={missing}
        errorMessage={failure ? reason : undefined}
        isSubmitting={!state.matches('editing')}
        onSubmit={submit}
      />
    </CentredLayout>
  );
}
