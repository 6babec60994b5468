import { useEffect, useId, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../../i18n';
import { Button, Text } from '../../../primitives';
import { narrow, overlaySurface } from '../../../theme';

export interface ConfirmToastProps {
  message: string;
  onCancel: () => void;
  onConfirm: () => void;
}

const Toast = styled.div`
  ${overlaySurface}
  position: fixed;
  inset-block-end: var(--fw-space-16);
  inset-inline-end: var(--fw-space-16);
  z-index: 210;
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: var(--fw-space-12) var(--fw-space-8);
  inline-size: min(420px, 100vw - var(--fw-space-32));
  padding: var(--fw-space-16);
  border-inline-start: 3px solid var(--fw-warning);

  p {
    flex-basis: 100%;
  }

  @media ${narrow} {
    inset-block-end: 64px;
  }
`;

/** A question that floats over the page, even over a dialog, and takes the focus until answered. */
export function ConfirmToast({ message, onCancel, onConfirm }: ConfirmToastProps): ReactElement {
  const t = useStrings(coreStrings);
  const messageId = useId();
  const cancel = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const before = document.activeElement;
    cancel.current?.focus();
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  return (
    <Toast role="alertdialog" aria-labelledby={messageId} data-react-aria-top-layer>
      <Text as="p" id={messageId}>
        {message}
      </Text>
      <Button
        ref={cancel}
        onPress={onCancel}
        onKeyDown={(event) => (event.key === 'Escape' ? onCancel() : event.continuePropagation())}
      >
        {t('cancel')}
      </Button>
      <Button variant="primary" onPress={onConfirm}>
        {t('yes')}
      </Button>
    </Toast>
  );
}
