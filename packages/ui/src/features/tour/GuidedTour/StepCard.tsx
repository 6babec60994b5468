import type { TourStepId } from '@farwatch/domain';
import { X } from 'lucide-react';
import { useId, useRef, type ReactElement } from 'react';
import { FocusScope, useInteractOutside } from 'react-aria';
import { styled } from 'styled-components';
import { tourStrings, useStrings } from '../../../i18n';
import { Button, Heading, Text } from '../../../primitives';
import { overlaySurface } from '../../../theme';
import { USER_MENU } from './anchors';

export interface StepCardProps {
  steps: readonly TourStepId[];
  stepIndex: number;
  onBack: () => void;
  onNext: () => void;
  /** By the X, Escape, or a press anywhere else. */
  onClose: () => void;
  /** By Skip, or by Finish on the last step. */
  onFinish: () => void;
}

const Card = styled.div`
  ${overlaySurface}
  display: grid;
  gap: var(--fw-space-8);
  inline-size: min(360px, 100vw - 20px);
  max-block-size: calc(100dvh - 20px);
  padding: var(--fw-space-16);
  overflow-y: auto;
  border-color: var(--fw-accent);
  pointer-events: auto;
`;
const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: var(--fw-space-8);

  > :first-child {
    margin-inline-end: auto;
  }

  &:last-child {
    margin-block-start: var(--fw-space-8);
  }
`;
const CloseButton = styled(Button)`
  && {
    inline-size: 24px;
    padding: 0;
    color: var(--fw-text-muted);
  }
`;

/** Waits for the card to go, because it holds the focus until then. */
function focusUserMenu(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(USER_MENU)?.focus());
}

export function StepCard({ steps, stepIndex, ...props }: StepCardProps): ReactElement {
  const t = useStrings(tourStrings);
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  useInteractOutside({ ref: card, onInteractOutsideStart: props.onClose });
  const step = steps[stepIndex] ?? 'closing';
  const isLast = stepIndex >= steps.length - 1;
  const close = (): void => {
    props.onClose();
    focusUserMenu();
  };
  const finish = (): void => {
    props.onFinish();
    focusUserMenu();
  };

  return (
    <FocusScope contain>
      <Card
        ref={card}
        role="dialog"
        tabIndex={-1}
        aria-labelledby={`${id}title`}
        aria-describedby={`${id}text`}
        onKeyDown={({ key }) => key === 'Escape' && close()}
      >
        <Row>
          <Text size="meta" tone="muted">
            {t('progress', { step: stepIndex + 1, total: steps.length })}
          </Text>
          <CloseButton variant="quiet" size="small" aria-label={t('close')} onPress={close}>
            <X />
          </CloseButton>
        </Row>
        <Heading level={2} size="small" id={`${id}title`}>
          {t(`steps.${step}.title`)}
        </Heading>
        <Text as="p" id={`${id}text`}>
          {t(`steps.${step}.text`)}
        </Text>
        <Row>
          <div>
            {!isLast && (
              <Button variant="quiet" onPress={finish}>
                {t('skip')}
              </Button>
            )}
          </div>
          {stepIndex > 0 && <Button onPress={props.onBack}>{t('back')}</Button>}
          <Button variant="primary" autoFocus onPress={isLast ? finish : props.onNext}>
            {t(isLast ? 'finish' : 'next')}
          </Button>
        </Row>
      </Card>
    </FocusScope>
  );
}
