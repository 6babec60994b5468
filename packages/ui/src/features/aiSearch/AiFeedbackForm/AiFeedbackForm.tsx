import { AI_LIMITS, type AiFeedback } from '@farwatch/domain';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Dialog, Text, TextArea } from '../../../primitives';
import { Stack } from '../aiLayout';

export interface AiFeedbackFormProps {
  vendorName: string;
  /** Resolves with why it failed, or with null. */
  onSubmit: (feedback: AiFeedback) => Promise<string | null>;
}

/** Nothing is sent until the user has seen what is shared. */
export function AiFeedbackForm({ vendorName, onSubmit }: AiFeedbackFormProps): ReactElement {
  const t = useStrings(aiSearchStrings);
  const [isHelpful, setHelpful] = useState(true);
  const [stage, setStage] = useState<'closed' | 'open' | 'sending'>('closed');
  const [isSent, setSent] = useState(false);
  const [comment, setComment] = useState('');
  const [failure, setFailure] = useState<string | null>(null);

  const open = (rating: boolean): void => {
    setHelpful(rating);
    setStage('open');
  };
  const submit = async (): Promise<void> => {
    setStage('sending');
    const cause = await onSubmit({ isHelpful, comment });
    setFailure(cause);
    setSent(cause === null);
    setStage(cause === null ? 'closed' : 'open');
  };
  return (
    <>
      <Button size="small" onPress={() => open(true)}>
        <ThumbsUp />
        {t('feedback.helpful')}
      </Button>
      <Button size="small" onPress={() => open(false)}>
        <ThumbsDown />
        {t('feedback.unhelpful')}
      </Button>
      <Text role="status" size="table" tone="muted">
        {isSent && t('feedback.thanks')}
      </Text>
      <Dialog
        title={t(isHelpful ? 'feedback.helpful' : 'feedback.unhelpful')}
        isOpen={stage !== 'closed'}
        onOpenChange={() => setStage('closed')}
        actions={
          <>
            <Button onPress={() => setStage('closed')}>{t('feedback.cancel')}</Button>
            <Button variant="primary" isPending={stage === 'sending'} onPress={() => void submit()}>
              {t('feedback.submit')}
            </Button>
          </>
        }
      >
        <Stack>
          <TextArea
            label={t('feedback.comment')}
            value={comment}
            onChange={setComment}
            maxLength={AI_LIMITS.comment}
          />
          <Notice>{t('feedback.notice', { vendor: vendorName })}</Notice>
          {failure && <Notice tone="error">{failure}</Notice>}
        </Stack>
      </Dialog>
    </>
  );
}
