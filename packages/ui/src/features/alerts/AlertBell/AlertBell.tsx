import { Bell } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { alertsStrings, useStrings } from '../../../i18n';
import { Button, Popover, VisuallyHidden, type PopoverProps } from '../../../primitives';

export interface AlertBellProps {
  unreadCount: number;
  onOpenChange?: (isOpen: boolean) => void;
  /** What opens, usually an `AlertList`. */
  children: PopoverProps['children'];
}

const MOST_SHOWN = 99;

const Trigger = styled(Button)`
  gap: var(--fw-space-4);
  min-inline-size: var(--fw-size-control);
  padding-inline: var(--fw-space-8);

  &[data-variant='quiet'] {
    color: var(--fw-text-muted);
  }
`;
const Count = styled.span`
  min-inline-size: 16px;
  padding-inline: var(--fw-space-4);
  border-radius: 8px;
  background: var(--fw-accent);
  color: var(--fw-on-accent);
  font: var(--fw-font-meta);
  font-weight: 600;
  font-variant-numeric: tabular-nums;
`;

/** The header's button for the inbox. */
export function AlertBell({ unreadCount, ...popover }: AlertBellProps): ReactElement {
  const t = useStrings(alertsStrings);
  const label = unreadCount > 0 ? t('bell', { count: unreadCount }) : t('title');
  const trigger = (
    <Trigger variant="quiet">
      <VisuallyHidden elementType="span">{label}</VisuallyHidden>
      <Bell />
      {unreadCount > 0 && (
        <Count aria-hidden>{unreadCount > MOST_SHOWN ? `${MOST_SHOWN}+` : unreadCount}</Count>
      )}
    </Trigger>
  );
  return <Popover {...popover} trigger={trigger} label={t('title')} placement="bottom end" />;
}
