import type { PublicationState } from '@farwatch/domain';
import { BookOpen, Ellipsis, EyeOff, Mail, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { ConfirmDialog, IconButton, Menu, MenuItem } from '../../../primitives';

export type PublicationAction = 'resend' | 'withdraw' | 'remove';

export interface PublicationMenuProps {
  title: string;
  state: PublicationState;
  editHref?: string;
  readerHref?: string;
  /** Runs once the user has confirmed. */
  onAction: (action: PublicationAction) => void;
}

const ICONS = { resend: <Mail />, withdraw: <EyeOff />, remove: <Trash2 /> };

export function PublicationMenu(props: PublicationMenuProps): ReactElement {
  const { title, state, editHref, readerHref, onAction } = props;
  const t = useStrings(publishingStrings);
  const [asked, setAsked] = useState<PublicationAction | null>(null);
  const actions: PublicationAction[] =
    state === 'published' ? ['resend', 'withdraw', 'remove'] : ['remove'];
  const trigger = (
    <IconButton label={t('list.actionsFor', { title })}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <>
      <Menu trigger={trigger}>
        {editHref && (
          <MenuItem href={editHref}>
            <Pencil />
            {t('action.edit')}
          </MenuItem>
        )}
        {readerHref && (
          <MenuItem href={readerHref}>
            <BookOpen />
            {t('action.open')}
          </MenuItem>
        )}
        {actions.map((action) => (
          <MenuItem key={action} onAction={() => setAsked(action)}>
            {ICONS[action]}
            {t(`action.${action}`)}
          </MenuItem>
        ))}
      </Menu>
      {asked && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setAsked(null)}
          title={t(`ask.${asked}`)}
          confirmLabel={t(`action.${asked}`)}
          isDestructive={asked !== 'resend'}
          onConfirm={() => onAction(asked)}
        >
          {t(`effect.${asked}`, { title })}
        </ConfirmDialog>
      )}
    </>
  );
}
