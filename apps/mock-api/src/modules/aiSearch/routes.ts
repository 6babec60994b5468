import {
  aiConsentRequest,
  aiFeedbackRequest,
  aiHandOverRequest,
  aiSearchRequest,
  type AiExamplesReply,
  type AiHandOverReply,
  type AiSearchReply,
} from '@farwatch/api-client/contract';
import { canOpenSection } from '@farwatch/domain';
import { wordFor } from '../../http/language';
import { forbidden, may, type Policy } from '../../http/policy';
import { limitRate } from '../../http/rateLimit';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { answerQuestion, type Listener } from './answer';
import { consentOf, decideConsent, requireConsent } from './consent';
import { exampleQuestions } from './examples';
import { listFeedback, saveFeedback } from './feedback';
import { draftRequest } from './handOver';
import { loadTagger } from './question/tokens';
import { streamAnswer } from './streamAnswer';

const PER_USER = { most: 30, withinMs: 60_000 };

const asksQuestions = may('view', 'report');
const readsFeedback: Policy = ({ role }) => {
  if (!canOpenSection(role, 'aiFeedback')) throw forbidden();
};

export const aiSearchRoutes: Route[] = [
  route('POST', '/api/aisearch/search', asksQuestions, async (http, context) => {
    await requireConsent(context);
    const request = await readJson(http, aiSearchRequest);
    await limitRate(context, `ai-search:${context.viewer.userId}`, PER_USER);
    const answer = (listener: Listener): Promise<AiSearchReply['data']> =>
      answerQuestion(context, request, listener);
    const { signal } = http.req.raw;
    if (request.stream ?? http.req.header('accept')?.startsWith('text/event-stream'))
      return streamAnswer(signal, await wordFor(http.req.raw), answer);
    return http.json({ data: await answer({ signal, onDraft() {} }) } satisfies AiSearchReply);
  }),

  route('PUT', '/api/aisearch/consent', asksQuestions, async (http, context) => {
    await decideConsent(context, (await readJson(http, aiConsentRequest)).consent);
    return http.json(await consentOf(context));
  }),

  route('GET', '/api/aisearch/recommended-search', asksQuestions, async (http, context) => {
    // The page asks for these as it opens, so the first question finds the tagger loaded.
    const [data] = await Promise.all([exampleQuestions(context), loadTagger()]);
    return http.json({ data } satisfies AiExamplesReply);
  }),

  route('POST', '/api/aisearch/feedback', asksQuestions, async (http, context) => {
    await requireConsent(context);
    const feedback = await readJson(http, aiFeedbackRequest);
    await limitRate(context, `ai-feedback:${context.viewer.userId}`, PER_USER);
    await saveFeedback(context, feedback);
    return http.body(null, 204);
  }),

  route('GET', '/api/aisearch/feedback', readsFeedback, async (http, context) => {
    const page = http.req.query('page') ?? '1';
    if (!/^[1-9]\d{0,6}$/.test(page))
      throw new Refusal('BAD_USER_INPUT', untranslated('The page must be a whole number from 1.'));
    return http.json(await listFeedback(context, Number(page)));
  }),

  route(
    'POST',
    '/api/aisearch/service-request',
    may('add', 'servicerequest'),
    async (http, context) =>
      http.json({
        data: await draftRequest(
          context,
          await readJson(http, aiHandOverRequest),
          await wordFor(http.req.raw),
        ),
      } satisfies AiHandOverReply),
  ),
];
