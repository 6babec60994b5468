import { useRequestActions, useServiceDesk } from '@farwatch/api-client';
import {
  answerTo,
  defang,
  requestForm,
  requestPath,
  startingAnswers,
  type RequestAnswers,
  type RequestFormId,
} from '@farwatch/domain';
import { Notice, ServiceRequestForm, serviceRequestsStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useNotifier } from '../../notifications/useNotifier';
import { useSession } from '../../session/useSession';
import { lastPageOutsideRequests } from '../../shell/lastPage';
import { useDraft } from './useDraft';

interface OpenRequestFormProps {
  type: RequestFormId;
  slot: string;
  prefill: RequestAnswers;
  lacksReport: boolean;
  onDiscarded: () => void;
}

const LONGEST_TOPIC = 200;

function topicOf(prefill: RequestAnswers): string | undefined {
  const iocs = answerTo({ kind: 'iocs', name: 'iocs' }, prefill);
  const topic =
    iocs?.map(({ type, value }) => defang(value, type)).join(', ') ??
    answerTo({ kind: 'line', name: 'sighting' }, prefill) ??
    answerTo({ kind: 'report', name: 'report' }, prefill)?.title;
  return topic && topic.length > LONGEST_TOPIC ? `${topic.slice(0, LONGEST_TOPIC)}…` : topic;
}

export function OpenRequestForm({
  type,
  slot,
  prefill,
  lacksReport,
  onDiscarded,
}: OpenRequestFormProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const navigate = useNavigate();
  const { toast } = useNotifier();
  const { user } = useSession();
  const { raise } = useRequestActions();
  const desk = useServiceDesk().data;
  const form = requestForm(type);
  const now = new Date();
  const topic = topicOf(prefill);
  const { draft, keeping, submit, discard } = useDraft({
    slot,
    start: () =>
      startingAnswers(form, now, {
        subject: topic && t('about', { topic }),
        responseEmails: user ? [user.email] : [],
        page: lastPageOutsideRequests(),
        browser: navigator.userAgent,
        ...prefill,
      }),
    send: ({ answers, key }) => raise(type, answers, key),
    onSent(id) {
      toast('success', t('sent'));
      void navigate(requestPath(id), { replace: true });
    },
  });
  return (
    <ServiceRequestForm
      {...{ form, draft, keeping }}
      setting={{
        now,
        sender: user && desk ? { email: user.email, domains: desk.responseDomains } : null,
      }}
      hotline={desk?.hotline}
      notice={lacksReport && <Notice tone="warning">{t('report.unavailable')}</Notice>}
      onSubmit={submit}
      onDiscard={() => {
        discard();
        onDiscarded();
      }}
    />
  );
}
