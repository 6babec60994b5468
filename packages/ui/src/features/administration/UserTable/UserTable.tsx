import {
  canManageUser,
  organisationPath,
  sortTableBy,
  userActionsFor,
  type Administrator,
  type Counted,
  type Loadable,
  type ManagedUser,
  type TableState,
  type UserAction,
  type UserSort,
} from '@farwatch/domain';
import { Ellipsis } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { administrationStrings, shellStrings, useStrings } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Badge, Button, ConfirmDialog, Link, Menu, MenuItem, Text } from '../../../primitives';
import { PagedTable } from '../PagedTable/PagedTable';
import { RowButtons, Under, Wrapped } from '../pageParts';

export interface UserTableProps {
  users: Loadable<Counted<ManagedUser>>;
  state: TableState<UserSort>;
  onChange: (state: TableState<UserSort>) => void;
  admin: Administrator;
  hasOrganisationColumn: boolean;
  onEdit: (user: ManagedUser) => void;
  /** Called once the admin has confirmed, where the action takes something away. */
  onAction: (user: ManagedUser, action: UserAction) => void;
}

type GraveAction = Exclude<UserAction, 'resend' | 'enable'>;

const TONES = {
  active: 'success',
  invited: 'accent',
  invitationExpired: 'warning',
  disabled: 'none',
} as const;

export function UserTable(props: UserTableProps): ReactElement {
  const { users, state, onChange, admin, hasOrganisationColumn, onEdit, onAction } = props;
  const t = useStrings(administrationStrings);
  const shell = useStrings(shellStrings);
  const [asked, setAsked] = useState<{ user: ManagedUser; action: GraveAction } | null>(null);

  function choose(user: ManagedUser, action: UserAction): void {
    if (action === 'resend' || action === 'enable') onAction(user, action);
    else setAsked({ user, action });
  }

  function menuOf(user: ManagedUser): ReactNode {
    if (!canManageUser(admin.role, user)) return null;
    const trigger = (
      <Button variant="quiet" size="small" aria-label={t('user.menu', { email: user.email })}>
        <Ellipsis />
      </Button>
    );
    return (
      <RowButtons>
        <Menu trigger={trigger}>
          <MenuItem onAction={() => onEdit(user)}>{t('edit')}</MenuItem>
          {userActionsFor(admin, user).map((action) => (
            <MenuItem key={action} onAction={() => choose(user, action)}>
              {t(`actions.${action}.label`)}
            </MenuItem>
          ))}
        </Menu>
      </RowButtons>
    );
  }

  return (
    <>
      <PagedTable<ManagedUser, UserSort>
        label={t('directory.user')}
        rows={users}
        keyOf={(user) => user.userId}
        state={state}
        onPagingChange={(paging) => onChange({ ...state, ...paging })}
        onSort={(field) => onChange(sortTableBy(state, field))}
        emptyText={t('user.none')}
        columns={[
          {
            title: t('user.name'),
            sort: 'name',
            cell: ({ userName, email }) => (
              <Wrapped>
                <bdi>{userName}</bdi>
                {userName !== email && <Under>{email}</Under>}
              </Wrapped>
            ),
          },
          hasOrganisationColumn && {
            title: t('organisation.name'),
            sort: 'organisation',
            cell: (user) => (
              <Link href={organisationPath(user.organisationId)}>{user.organisationName}</Link>
            ),
          },
          { title: t('user.role'), sort: 'role', cell: (user) => shell(`role.${user.role}`) },
          {
            title: t('user.status'),
            sort: 'status',
            cell: ({ status }) => (
              <Badge tone={TONES[status]}>{t(`user.statuses.${status}`)}</Badge>
            ),
          },
          { title: t('user.twoFactor'), cell: (user) => t(user.hasTwoFactor ? 'on' : 'off') },
          {
            title: t('user.lastLogin'),
            sort: 'last_login',
            cell: ({ lastLogin }) =>
              lastLogin ? (
                <DateText value={lastLogin} />
              ) : (
                <Text tone="muted">{t('user.never')}</Text>
              ),
          },
          {
            title: t('user.id'),
            cell: (user) => (
              <Text size="mono" tone="muted">
                {user.userId}
              </Text>
            ),
          },
          { title: t('rowActions'), isTitleHidden: true, cell: menuOf },
        ]}
      />
      {asked && (
        <ConfirmDialog
          title={t(`actions.${asked.action}.question`, { name: asked.user.userName })}
          isOpen
          onOpenChange={() => setAsked(null)}
          isDestructive
          confirmLabel={t(`actions.${asked.action}.label`)}
          onConfirm={() => onAction(asked.user, asked.action)}
        >
          {t(`actions.${asked.action}.effect`)}
        </ConfirmDialog>
      )}
    </>
  );
}
