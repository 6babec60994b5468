import { useAttachmentUrl, useRequestActions, useServiceRequest } from '@farwatch/api-client';
import type { RequestStatus, ServiceRequest } from '@farwatch/domain';
import {
  NotFoundPage,
  RequestPage,
  RequestReplyForm,
  serviceRequestsStrings,
  useStrings,
} from '@farwatch/ui';
import { useRef, useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useNotifier } from '../../notifications/useNotifier';
import { AdministrationFrame } from '../administration/AdministrationFrame';
import { useDraft } from './useDraft';

interface ReplyProps {
  request: ServiceRequest;
  isAtDesk: boolean;
  onSent: () => void;
}

function Reply({ request: { id, status }, isAtDesk, onSent }: ReplyProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const { toast } = useNotifier();
  const { addMessage } = useRequestActions();
  const asked = useRef<RequestStatus>('OPEN');
  const { draft, submit } = useDraft({
    slot: `${isAtDesk ? 'answer' : 'reply'}.${id}`,
    start: () => ({}),
    send: ({ answers, key }) => addMessage(id, asked.current, answers, key),
    onSent() {
      toast('success', t('conversation.sent'));
      onSent();
    },
  });
  return (
    <RequestReplyForm
      {...{ draft, status, isAtDesk }}
      onSubmit={(next, isValid) => {
        asked.current = next;
        submit(isValid);
      }}
    />
  );
}

export function RequestRoute({ isAtDesk = false }: { isAtDesk?: boolean }): ReactElement {
  const query = useServiceRequest(useParams().id ?? '');
  const request = useLoadable(query);
  const attachmentUrl = useAttachmentUrl();
  const [sent, setSent] = useState(0);
  if (query.error?.code === 'NOT_FOUND') return <NotFoundPage />;
  return (
    <RequestPage {...{ request, isAtDesk, attachmentUrl }}>
      {query.data && (
        <Reply
          key={sent}
          request={query.data}
          isAtDesk={isAtDesk}
          onSent={() => setSent(sent + 1)}
        />
      )}
    </RequestPage>
  );
}

export function DeskRequestRoute(): ReactElement {
  return (
    <AdministrationFrame section="requests">
      <RequestRoute isAtDesk />
    </AdministrationFrame>
  );
}
