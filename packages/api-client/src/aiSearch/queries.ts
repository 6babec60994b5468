import type { AiAnswer, AiFeedback, Matches, ReceivedAiFeedback } from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useApi, useApiQuery, userKey, type ApiQuery } from '../transport';
import { refresh } from '../transport/refresh';
import { useCall } from '../transport/useCall';
import { askQuestion, type AiAsking } from './askQuestion';
import {
  aiExamplesReply,
  aiFeedbackReply,
  aiHandOverReply,
  type AiFeedbackRequest,
  type AiHandOverReply,
  type AiHandOverRequest,
} from './rest';

const KEPT_MS = 60 * 60_000;

export function useAiExamples(): ApiQuery<string[]> {
  return useApiQuery(
    ['aiExamples'],
    async (transport, signal) =>
      (await transport.get('/aisearch/recommended-search', aiExamplesReply, signal)).data,
  );
}

export function useAiFeedback(page: number): ApiQuery<Matches<ReceivedAiFeedback>> {
  return useApiQuery(
    ['aiFeedback', page],
    (transport, signal) =>
      transport.get(`/aisearch/feedback?page=${page}`, aiFeedbackReply, signal),
    { keepPrevious: true },
  );
}

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface AiSearchCalls {
  ask(asking: AiAsking): Promise<AiAnswer>;
  /** The last answer to a question, kept so that it is still there after following a citation. */
  recall(question: string): AiAnswer | undefined;
  decideConsent(consent: boolean): Promise<void>;
  giveFeedback(answer: AiAnswer, feedback: AiFeedback): Promise<void>;
  draftRequest(question: string, referenceIds: readonly string[]): Promise<AiHandOverReply['data']>;
}

export function useAiSearchCalls(): AiSearchCalls {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const run = useCall();
  const answers = userKey(userId, ['aiAnswer']);

  return {
    async ask(asking) {
      const answer = await run(() => askQuestion(transport, asking));
      client.setQueryDefaults(answers, { gcTime: KEPT_MS });
      client.setQueryData([...answers, asking.question], answer);
      return answer;
    },
    recall: (question) => client.getQueryData([...answers, question]),
    async decideConsent(consent) {
      await run(() => transport.send('PUT', '/aisearch/consent', { consent }));
      await refresh(client, { predicate: ({ queryKey }) => queryKey[2] === 'user' });
    },
    async giveFeedback({ refId, question, text, references }, { isHelpful, comment }) {
      const request: AiFeedbackRequest = {
        ref_id: refId,
        query: question,
        answer: text,
        source_titles: references.map(({ title }) => title),
        is_helpful: isHelpful,
        comment,
      };
      await run(() => transport.send('POST', '/aisearch/feedback', request));
    },
    async draftRequest(ask, referenceIds) {
      const request: AiHandOverRequest = { ask, reference_ids: [...referenceIds] };
      const response = await run(() =>
        transport.send('POST', '/aisearch/service-request', request),
      );
      return aiHandOverReply.parse(await response.json()).data;
    },
  };
}
