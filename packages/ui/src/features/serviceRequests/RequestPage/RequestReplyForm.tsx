import { answerTo, messageProblem, type RequestStatus } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import { Button, Card, TextArea } from '../../../primitives';
import { AttachmentsField } from '../AttachmentsField';
import { Row, Stack } from '../requestLayout';
import { SendFailure, useFocusOnProblem, type RequestDraft } from '../submission';
import { problemOf } from '../wording';

export interface RequestReplyFormProps {
  /** Holds `description` and `attachments`. */
  draft: RequestDraft;
  status: RequestStatus;
  isAtDesk: boolean;
  /** `next` is the status that the message would leave the request in. */
  onSubmit: (next: RequestStatus, isValid: boolean) => void;
}

export function RequestReplyForm({
  draft,
  status,
  isAtDesk,
  onSubmit,
}: RequestReplyFormProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const element = useFocusOnProblem(draft.refusals);
  const [unfinished, setUnfinished] = useState('');
  const [asked, setAsked] = useState<RequestStatus | null>(null);
  const text = answerTo({ kind: 'text', name: 'description' }, draft.answers) ?? '';
  const problem = asked && messageProblem(text, asked === 'CLOSED');

  function submit(next: RequestStatus): void {
    if (draft.isSending) return;
    setAsked(next);
    onSubmit(next, !unfinished && !messageProblem(text, next === 'CLOSED'));
  }

  const button = (next: RequestStatus, label: string): ReactElement => (
    <Button
      variant={next === 'CLOSED' ? 'secondary' : 'primary'}
      isPending={draft.isSending && asked === next}
      onPress={() => submit(next)}
    >
      {label}
    </Button>
  );
  return (
    <Card>
      <Stack as="form" ref={element}>
        <TextArea
          label={t(isAtDesk ? 'conversation.answer' : 'conversation.reply')}
          description={status === 'CLOSED' && !isAtDesk ? t('conversation.reopens') : undefined}
          errorMessage={problem ? problemOf(t, problem) : undefined}
          value={text}
          onChange={(description) => draft.onChange({ description })}
        />
        <AttachmentsField
          draft={draft}
          errorMessage={asked ? unfinished : undefined}
          onUnfinished={setUnfinished}
        />
        <SendFailure failure={draft.failure} />
        <Row>
          {isAtDesk
            ? button('ANSWERED', t('conversation.sendAnswer'))
            : button('OPEN', t('conversation.sendReply'))}
          {isAtDesk &&
            (status !== 'CLOSED' || text.trim() !== '') &&
            button('CLOSED', t(text.trim() ? 'conversation.answerAndClose' : 'conversation.close'))}
        </Row>
      </Stack>
    </Card>
  );
}
