import { signOut, useApi } from '@farwatch/api-client';
import type { Credentials } from '@farwatch/domain';
import {
  CentredLayout,
  CodeForm,
  SampleAccounts,
  SignInForm,
  StartUpScreen,
  signInStrings,
  useStrings,
} from '@farwatch/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { kindOf } from '../../failures/useFailureMessage';
import { useRefusalOf } from '../../session/useAccountActions';
import { useConfig } from '../../session/useConfig';
import { usePageTitle } from '../../shell/usePageTitle';
import { Enrolment } from './Enrolment';
import { useArrival, useSignIn } from './useSignIn';

/** Both `/login` and `/totp`. */
export function SignInRoute(): ReactElement {
  const t = useStrings(signInStrings);
  const { transport } = useApi();
  const client = useQueryClient();
  const refusalOf = useRefusalOf();
  const { after } = useArrival();
  const { data: config, isFetchedAfterMount } = useConfig('fresh');
  const [state, send] = useSignIn();
  const { step, failure, missing, hasLapsed } = state.context;
  usePageTitle(t(step === 'code' || step === 'enrolment' ? `${step}.title` : 'title'));

  // Otherwise Back would show the last user's pages from the cache after their session ended.
  useEffect(() => client.removeQueries({ type: 'inactive' }), [client]);
  if (!isFetchedAfterMount || step === 'unknown' || step === 'done') return <StartUpScreen />;

  const brand = { vendorName: config?.vendorName, logoUrl: config?.vendorLogoUrl };
  const refusal = failure ? refusalOf(failure) : undefined;
  if (step === 'enrolment') {
    return (
      <CentredLayout {...brand}>
        <Enrolment onDone={() => send({ type: 'enrolled' })} />
      </CentredLayout>
    );
  }
  if (step === 'code') {
    const cancel = (): void => {
      send({ type: 'cancel' });
      signOut(transport).catch(console.error);
    };
    return (
      <CentredLayout {...brand} onClose={cancel}>
        <CodeForm
          refusal={refusal}
          isSubmitting={state.matches('verifying')}
          onSubmit={(code) => send({ type: 'verify', code })}
        />
      </CentredLayout>
    );
  }

  const submit = (credentials: Credentials): void => send({ type: 'submit', credentials });
  const reason = kindOf(failure) === 'unauthenticated' ? t('rejected') : refusal?.message;
  const accounts = config?.sampleAccounts ?? [];
  return (
    <CentredLayout
      {...brand}
      aside={
        accounts.length > 0 && (
          <SampleAccounts accounts={accounts} onChoose={({ email }) => submit({ email })} />
        )
      }
    >
      <SignInForm
        vendorName={config?.vendorName}
        missing={missing}
        errorMessage={hasLapsed ? t('lapsed') : reason}
        isAfterReset={after === 'reset'}
        isSubmitting={!state.matches('editing')}
        onSubmit={submit}
      />
    </CentredLayout>
  );
}
