import type { RequestMessage } from '@farwatch/domain';
import { CircleCheck, Paperclip } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import { Badge, Card, Link, Text } from '../../../primitives';
import { useFileSize } from '../../../primitives/FileDrop/useFileSize';
import { Row } from '../requestLayout';

/** A user's text, with its line breaks and nothing made of its markup or addresses. */
export const Written = styled.div`
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

const Root = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  overflow-wrap: anywhere;

  &[data-desk='true'] {
    border-inline-start: 3px solid var(--fw-accent);
  }

  time {
    margin-inline-start: auto;
  }
`;
const Line = styled(Row)`
  gap: var(--fw-space-4) var(--fw-space-8);
`;

interface MessageProps {
  message: RequestMessage;
  attachmentUrl: (id: string) => string;
}

export function Message({ message, attachmentUrl }: MessageProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const sizeOf = useFileSize();
  const { createdDate: time, attachments } = message;
  return (
    <Root as="article" data-desk={message.isFromDesk}>
      <Line>
        <strong dir="auto">{message.authorName}</strong>
        {message.isFromDesk && <Badge tone="accent">{t('conversation.desk')}</Badge>}
        <time dateTime={time}>
          <Text size="meta" tone="muted">
            {t('conversation.time', { day: time.slice(0, 10), clock: time.slice(11, 16) })}
          </Text>
        </time>
      </Line>
      {message.text && <Written dir="auto">{message.text}</Written>}
      {attachments.map(({ id, name, size }) => (
        <Line key={id}>
          <Paperclip />
          <Link href={attachmentUrl(id)} download>
            <bdi>{name}</bdi>
          </Link>
          <Text size="meta" tone="muted">
            {sizeOf(size)}
          </Text>
        </Line>
      ))}
      {attachments.length > 0 && (
        <Text size="meta" tone="muted">
          {t('files.caution')}
        </Text>
      )}
      {message.closes && (
        <Line>
          <CircleCheck />
          <Text size="table" tone="muted">
            {t('conversation.closed')}
          </Text>
        </Line>
      )}
    </Root>
  );
}
