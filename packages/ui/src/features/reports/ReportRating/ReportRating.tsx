import { MAX_FEEDBACK_LENGTH, MAX_RATING } from '@farwatch/domain';
import { Star } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Label, Radio, RadioGroup } from 'react-aria-components';
import { styled } from 'styled-components';
import { reportStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Card, Text, TextArea } from '../../../primitives';
import { focusRing } from '../../../theme';

export interface ReportRatingProps {
  /** The user's own, as stored. */
  rating: number | null;
  feedback: string | null;
  /** Both reject with an error whose message is for the user. */
  onRate: (rating: number) => Promise<void>;
  onFeedback: (feedback: string) => Promise<void>;
}

type Progress =
  | { readonly step: 'idle' | 'sending' | 'saved' | 'sent' }
  | { readonly step: 'failed'; readonly message: string };

const RATINGS = Array.from({ length: MAX_RATING }, (_, index) => index + 1);

const Root = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-12);
`;
const Question = styled(RadioGroup)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--fw-space-4) var(--fw-space-16);
  font-weight: 600;

  > div {
    display: flex;
  }
`;
const Choice = styled(Radio)`
  position: relative;
  display: grid;
  padding: 6px;
  border-radius: var(--fw-radius);
  color: var(--fw-control-border);
  cursor: pointer;
  ${focusRing}

  svg {
    inline-size: 20px;
    block-size: 20px;
  }

  &:is([data-selected], [data-hovered]),
  &:has(~ [data-selected], ~ [data-hovered]) {
    color: var(--fw-warning);
  }

  &:is([data-selected], :has(~ [data-selected])) svg {
    fill: currentcolor;
  }
`;
const Foot = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-12);
`;

export function ReportRating({
  rating,
  feedback,
  onRate,
  onFeedback,
}: ReportRatingProps): ReactElement {
  const t = useStrings(reportStrings);
  const [chosen, setChosen] = useState<number | null>(null);
  const [draft, setDraft] = useState(feedback ?? '');
  const [progress, setProgress] = useState<Progress>({ step: 'idle' });
  const shown = chosen ?? rating;
  const isTooLong = draft.length > MAX_FEEDBACK_LENGTH;

  const fail = (error: Error): void => setProgress({ step: 'failed', message: error.message });
  const rate = (stars: number): void => {
    setChosen(stars);
    setProgress({ step: 'idle' });
    onRate(stars).then(
      // Feedback that was sent meanwhile has the last word.
      () => setProgress((now) => (now.step === 'idle' ? { step: 'saved' } : now)),
      (error: Error) => {
        setChosen(null);
        fail(error);
      },
    );
  };
  const send = (): void => {
    setProgress({ step: 'sending' });
    onFeedback(draft).then(() => setProgress({ step: 'sent' }), fail);
  };

  return (
    <Root>
      <Question
        orientation="horizontal"
        value={shown === null ? null : String(shown)}
        onChange={(stars) => rate(Number(stars))}
      >
        <Label>{t('rating.question')}</Label>
        <div>
          {RATINGS.map((count) => (
            <Choice key={count} value={String(count)} aria-label={t('rating.stars', { count })}>
              <Star />
            </Choice>
          ))}
        </div>
      </Question>
      {shown !== null && (
        <>
          <TextArea
            label={t('rating.feedback')}
            description={t('rating.feedbackHint')}
            errorMessage={
              isTooLong
                ? t('rating.tooLong', { count: MAX_FEEDBACK_LENGTH, length: draft.length })
                : undefined
            }
            rows={3}
            value={draft}
            onChange={setDraft}
          />
          <Foot>
            <Button
              isDisabled={isTooLong || (draft.trim() === '' && feedback === null)}
              onPress={send}
            >
              {t('rating.send')}
            </Button>
            <Text role="status" size="table" tone="muted">
              {progress.step !== 'idle' &&
                progress.step !== 'failed' &&
                t(`rating.${progress.step}`)}
            </Text>
          </Foot>
        </>
      )}
      {progress.step === 'failed' && <Notice tone="error">{progress.message}</Notice>}
    </Root>
  );
}
