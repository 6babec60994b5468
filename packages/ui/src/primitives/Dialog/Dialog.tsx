import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';
import { overlaySurface } from '../../theme/mixins';
import { Button } from '../Button/Button';

export interface DialogProps {
  title: string;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
  /** Buttons for the foot. */
  actions?: ReactNode;
  /** @default 'dialog' */
  role?: 'dialog' | 'alertdialog';
  children: ReactNode;
}

export interface ConfirmDialogProps extends Omit<DialogProps, 'actions' | 'role'> {
  /** @default 'Yes' */
  confirmLabel?: string;
  /** @default false */
  isDestructive?: boolean;
  onConfirm: () => void;
}

const Scrim = styled(Aria.ModalOverlay)`
  position: fixed;
  inset: 0;
  z-index: 100;
  display: grid;
  grid-template-columns: minmax(0, 480px);
  place-content: center;
  padding: var(--fw-space-16);
  background: var(--fw-scrim);
`;
const Content = styled(Aria.Dialog)`
  ${overlaySurface}
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
  max-block-size: calc(100dvh - var(--fw-space-32));
  padding: var(--fw-space-24);
  overflow: auto;
  outline: none;
`;
const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: var(--fw-space-8);
`;
const Title = styled(Aria.Heading)`
  flex: 1;
  margin: 0;
  font: var(--fw-font-prose);
  font-weight: 600;
  overflow-wrap: anywhere;
`;

export function Dialog({ title, actions, role, children, ...state }: DialogProps): ReactElement {
  const t = useStrings(coreStrings);
  return (
    <Scrim {...state} isDismissable>
      <Aria.Modal>
        <Content role={role}>
          <Row>
            <Title slot="title">{title}</Title>
            <Button slot="close" variant="quiet" size="small" aria-label={t('close')}>
              <X />
            </Button>
          </Row>
          <div>{children}</div>
          {actions && <Row>{actions}</Row>}
        </Content>
      </Aria.Modal>
    </Scrim>
  );
}

/** Asks before an action, and closes on either answer. */
export function ConfirmDialog({
  confirmLabel,
  isDestructive = false,
  onConfirm,
  ...props
}: ConfirmDialogProps): ReactElement {
  const t = useStrings(coreStrings);
  const actions = (
    <>
      <Button slot="close" autoFocus>
        {t('cancel')}
      </Button>
      <Button slot="close" variant={isDestructive ? 'danger' : 'primary'} onPress={onConfirm}>
        {confirmLabel ?? t('yes')}
      </Button>
    </>
  );
  return <Dialog {...props} role="alertdialog" actions={actions} />;
}
