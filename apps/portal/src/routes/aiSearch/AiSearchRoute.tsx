import { useAiExamples, useAiSearchCalls } from '@farwatch/api-client';
import { paths } from '@farwatch/domain';
import { AiSearchPage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useNotifier } from '../../notifications/useNotifier';
import { useSearchNavigation } from '../../search/useSearchNavigation';
import { useSession } from '../../session/useSession';
import { useAiFlow } from './useAiFlow';
import { usePastSearches } from './usePastSearches';

export function AiSearchRoute(): ReactElement {
  const { config, user, ability } = useSession();
  const navigate = useNavigate();
  const { run } = useSearchNavigation();
  const { toast } = useNotifier();
  const messageOf = useFailureMessage();
  const calls = useAiSearchCalls();
  const [past, remember] = usePastSearches();
  const flow = useAiFlow(calls, remember);

  const complain = (error: unknown): void => toast('error', messageOf(error));
  const handOver = (): void => {
    const references = flow.outcome?.status === 'answered' ? flow.outcome.answer.references : [];
    calls
      .draftRequest(
        flow.question,
        references.map(({ id }) => id),
      )
      .then(
        (prefill) =>
          navigate(`${paths.serviceRequest}/request-for-information`, { state: { prefill } }),
        complain,
      );
  };
  return (
    <AiSearchPage
      {...flow}
      vendorName={config.vendorName}
      consent={user?.aiSearchConsent ?? null}
      isUserKnown={user !== null}
      examples={useAiExamples().data ?? []}
      past={past}
      onAsk={(term) => run({ scope: 'aiSearch', term })}
      onConsent={(consent) => void calls.decideConsent(consent).catch(complain)}
      onFeedback={(answer, feedback) =>
        calls.giveFeedback(answer, feedback).then(() => null, messageOf)
      }
      onServiceRequest={ability.can('add', 'servicerequest') ? handOver : undefined}
    />
  );
}
