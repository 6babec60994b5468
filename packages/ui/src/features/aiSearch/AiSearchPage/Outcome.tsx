import type { AiAnswer, AiDraft, AiFeedback } from '@farwatch/domain';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { ErrorState, Notice } from '../../../patterns';
import { Button, Spinner, Text } from '../../../primitives';
import { AiAnswerCard } from '../AiAnswerCard/AiAnswerCard';
import { AiFeedbackForm } from '../AiFeedbackForm/AiFeedbackForm';
import { Controls } from '../../../patterns/forms/formLayout';

export type AiOutcome =
  | { readonly status: 'searching'; readonly isSlow: boolean; readonly draft: AiDraft | null }
  | { readonly status: 'answered'; readonly answer: AiAnswer }
  | { readonly status: 'fallback' }
  | { readonly status: 'failed'; readonly message: string };

export interface OutcomeActions {
  onRetry: (isQuotedOnly: boolean) => void;
  /** Resolves with why it failed, or with null. */
  onFeedback: (answer: AiAnswer, feedback: AiFeedback) => Promise<string | null>;
  /** Left out for a user who may not raise one. */
  onServiceRequest?: () => void;
}

interface OutcomeProps extends OutcomeActions {
  question: string;
  outcome: AiOutcome;
  vendorName: string;
}

export function Outcome(props: OutcomeProps): ReactElement {
  const { question, outcome, vendorName, onRetry, onFeedback, onServiceRequest } = props;
  const t = useStrings(aiSearchStrings);
  const handOver = onServiceRequest && (
    <Button size="small" onPress={() => onServiceRequest()}>
      <Send />
      {t('serviceRequest')}
    </Button>
  );
  switch (outcome.status) {
    case 'searching': {
      const progress = (
        <Controls>
          <Spinner label={t('searching')} />
          <Text tone="muted">{t(outcome.isSlow ? 'slow' : 'searching')}</Text>
        </Controls>
      );
      return <AiAnswerCard question={question} answer={outcome.draft} status={progress} />;
    }
    case 'answered':
      return (
        <AiAnswerCard question={question} answer={outcome.answer}>
          {handOver}
          <AiFeedbackForm
            key={outcome.answer.refId}
            vendorName={vendorName}
            onSubmit={(feedback) => onFeedback(outcome.answer, feedback)}
          />
        </AiAnswerCard>
      );
    case 'fallback':
      return (
        <AiAnswerCard
          question={question}
          answer={null}
          status={<Notice tone="warning">{t('fallback')}</Notice>}
        >
          <Button size="small" onPress={() => onRetry(false)}>
            {t('tryAgain')}
          </Button>
          <Button size="small" onPress={() => onRetry(true)}>
            {t('quoteInstead')}
          </Button>
          {handOver}
        </AiAnswerCard>
      );
    case 'failed': {
      const error = <ErrorState message={outcome.message} onRetry={() => onRetry(false)} />;
      return <AiAnswerCard question={question} answer={null} status={error} />;
    }
  }
}
