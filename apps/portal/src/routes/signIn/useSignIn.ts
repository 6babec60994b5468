import { fetchSignInStep, signIn, useApi, verifyCode } from '@farwatch/api-client';
import {
  paths,
  returnPath,
  signInMachine,
  type Credentials,
  type SignInStep,
} from '@farwatch/domain';
import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import { useLocation, useMatch, useNavigate } from 'react-router-dom';
import { fromPromise } from 'xstate';

/** What another page tells the sign-in pages, in history state. */
export interface Arrival {
  readonly after?: 'reset' | 'registration';
}

export function useArrival(): Arrival {
  return (useLocation().state as Arrival | null) ?? {};
}

/** Runs the sign-in machine, and keeps the address in step with it so that a reload resumes. */
export function useSignIn(): ReturnType<typeof useMachine<typeof signInMachine>> {
  const { transport } = useApi();
  const navigate = useNavigate();
  const { search } = useLocation();
  const { after } = useArrival();
  const isAtSecondStep = useMatch(paths.totp) !== null;

  const machine = useMachine(
    signInMachine.provide({
      actors: {
        resume: fromPromise<SignInStep, undefined>(async () => {
          const step = await fetchSignInStep(transport);
          // A new user is offered two-factor, even where it is not required.
          return step === 'done' && after === 'registration' ? 'enrolment' : step;
        }),
        authenticate: fromPromise<SignInStep, Credentials>(({ input }) => signIn(transport, input)),
        verify: fromPromise<SignInStep, string>(({ input }) => verifyCode(transport, input)),
      },
      actions: {
        enter() {
          void navigate(returnPath(new URLSearchParams(search).get('next')), { replace: true });
        },
      },
    }),
    { input: { isResuming: isAtSecondStep } },
  );

  const { step } = machine[0].context;
  useEffect(() => {
    if (step === 'unknown' || step === 'done' || isAtSecondStep === (step !== 'password')) return;
    const pathname = isAtSecondStep ? paths.login : paths.totp;
    void navigate({ pathname, search }, { replace: true });
  }, [step, isAtSecondStep, search, navigate]);
  return machine;
}
