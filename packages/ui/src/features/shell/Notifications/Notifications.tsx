import type { PortalNotification } from '@farwatch/domain';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { shellStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { IconButton } from '../../../primitives';
import { narrow } from '../../../theme';

export interface NotificationsProps {
  notifications: readonly PortalNotification[];
  onDismiss: (id: number) => void;
}

const Stack = styled.div`
  display: grid;
  gap: var(--fw-space-8);

  strong {
    display: block;
    font-weight: 600;
  }

  @media print {
    display: none;
  }
`;
const Floating = styled.section`
  position: fixed;
  inset-block-end: var(--fw-space-16);
  inset-inline-end: var(--fw-space-16);
  z-index: 200;
  inline-size: min(400px, 100vw - var(--fw-space-32));

  ${Stack} > * {
    padding-block: var(--fw-space-12);
    box-shadow: var(--fw-shadow);
  }

  @media ${narrow} {
    inset-block-end: 64px;
  }
`;

/** Notifications in the flow of the page. */
export function Notifications({ notifications, onDismiss }: NotificationsProps): ReactElement {
  const t = useStrings(shellStrings);
  return (
    <Stack aria-live="polite">
      {notifications.map(({ id, title, message, messageType }) => (
        <Notice
          key={id}
          tone={messageType}
          action={
            <IconButton label={t('dismiss')} size="small" onPress={() => onDismiss(id)}>
              <X />
            </IconButton>
          }
        >
          {title && <strong>{title}</strong>}
          <span>{message}</span>
        </Notice>
      ))}
    </Stack>
  );
}

/** Notifications that float in a corner, within reach even while a dialog is open. */
export function Toasts(props: NotificationsProps): ReactElement {
  const t = useStrings(shellStrings);
  return (
    <Floating aria-label={t('notifications')} data-react-aria-top-layer>
      <Notifications {...props} />
    </Floating>
  );
}
