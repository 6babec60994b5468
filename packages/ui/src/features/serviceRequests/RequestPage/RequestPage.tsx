import {
  answerTo,
  MY_REQUESTS_PATH,
  REQUEST_QUEUE_PATH,
  requestReference,
  type Loadable,
  type RequestMessage,
  type ServiceRequest,
} from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Text } from '../../../primitives';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { Row, Stack, StatusBadges } from '../requestLayout';
import { Message } from './Message';
import { RequestFacts } from './RequestFacts';

export interface RequestPageProps {
  request: Loadable<ServiceRequest>;
  /** Leads back to the vendor's queue. @default false */
  isAtDesk?: boolean;
  attachmentUrl: (id: string) => string;
  /** Stands under the conversation: a `RequestReplyForm`. */
  children?: ReactNode;
}

const Columns = styled(Stack)`
  grid-template-columns: minmax(0, 1fr) 360px;
  align-items: start;

  @media (max-width: 1023px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;

function openingOf({ id, senderName, createdDate, answers }: ServiceRequest): RequestMessage {
  return {
    id,
    createdDate,
    authorName: senderName,
    isFromDesk: false,
    closes: false,
    text: answerTo({ kind: 'text', name: 'description' }, answers) ?? '',
    attachments: answerTo({ kind: 'files', name: 'attachments' }, answers) ?? [],
  };
}

/** A request as a conversation, beside what its form was told. */
export function RequestPage({
  request,
  isAtDesk = false,
  attachmentUrl,
  children,
}: RequestPageProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const known = request.status === 'ready' ? request.data : null;
  const back = isAtDesk
    ? { href: REQUEST_QUEUE_PATH, label: t('title') }
    : { href: MY_REQUESTS_PATH, label: t('mine') };
  const intro = known && (
    <Row>
      <StatusBadges request={known} />
      <span>{t(`forms.${known.type}.title`)}</span>
      <Text size="mono">{requestReference(known.id)}</Text>
    </Row>
  );
  return (
    <TitledPage title={known?.subject ?? t('conversation.unnamed')} {...{ back, intro }}>
      <Loaded value={request}>
        {(data) => (
          <Columns>
            <Stack as="section" aria-label={t('conversation.title')}>
              {[openingOf(data), ...data.messages].map((message) => (
                <Message key={message.id} {...{ message, attachmentUrl }} />
              ))}
              {children}
            </Stack>
            <RequestFacts request={data} />
          </Columns>
        )}
      </Loaded>
    </TitledPage>
  );
}
