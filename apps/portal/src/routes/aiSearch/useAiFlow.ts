import { ApiError, type AiSearchCalls } from '@farwatch/api-client';
import { aiSearchMachine, type AiQuestion, type AiSearchEvent } from '@farwatch/domain';
import { shellStrings, useStrings, type AiOutcome } from '@farwatch/ui';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { fromCallback } from 'xstate';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useNotifier } from '../../notifications/useNotifier';
import { useSearchNavigation } from '../../search/useSearchNavigation';
import { useSession } from '../../session/useSession';

export interface AiFlow {
  readonly question: string;
  readonly outcome: AiOutcome | null;
  readonly onRetry: (isQuotedOnly: boolean) => void;
}

/** Puts the history entry's question to the machine, whichever control it came from. */
export function useAiFlow(calls: AiSearchCalls, remember: (question: string) => void): AiFlow {
  const t = useStrings(shellStrings);
  const { toast } = useNotifier();
  const messageOf = useFailureMessage();
  const consent = useSession().user?.aiSearchConsent ?? null;
  const term = useSearchNavigation().shown?.term ?? '';
  const isAskedAgain = useNavigationType() === NavigationType.Replace;

  const service = fromCallback<AiSearchEvent, AiQuestion>(({ input, sendBack }) => {
    const stop = new AbortController();
    calls
      .ask({
        ...input,
        signal: stop.signal,
        onDraft: (draft) => sendBack({ type: 'progressed', draft }),
      })
      .then(
        (answer) => stop.signal.aborted || sendBack({ type: 'answered', answer }),
        (failure: unknown) => stop.signal.aborted || sendBack({ type: 'failed', failure }),
      );
    return () => stop.abort();
  });
  const [state, send] = useMachine(
    aiSearchMachine.provide({
      actors: { service },
      actions: {
        remember: (_, { question }) => remember(question),
        announceFallback: () => toast('error', t('failure.unavailable')),
      },
    }),
    { input: { consent } },
  );

  useEffect(() => send({ type: 'consentChanged', consent }), [send, consent]);
  const onArrival = useEffectEvent(() => {
    const known = isAskedAgain ? undefined : calls.recall(term);
    send(term === '' ? { type: 'cleared' } : { type: 'asked', question: term, known });
  });
  const { key } = useLocation();
  useEffect(() => onArrival(), [key]);

  const { question, draft, answer, failure } = state.context;
  const outcomeOf = (): AiOutcome | null => {
    if (state.matches('searching'))
      return { status: 'searching', draft, isSlow: state.matches({ searching: 'slow' }) };
    if (state.matches('answered') && answer) return { status: 'answered', answer };
    if (state.matches('fallback')) return { status: 'fallback' };
    if (!state.matches('failed')) return null;
    const isExplained =
      failure instanceof ApiError && /^(?:BAD_USER_INPUT|FORBIDDEN)$/.test(failure.code);
    return { status: 'failed', message: isExplained ? failure.message : messageOf(failure) };
  };
  return {
    question,
    outcome: outcomeOf(),
    onRetry: (isQuotedOnly) => send({ type: 'retried', isQuotedOnly }),
  };
}
