import { useAdministrationCalls, useManagedUsers, type UserSelection } from '@farwatch/api-client';
import type { Administrator, DirectoryState, ManagedUser } from '@farwatch/domain';
import { UserDialog, UserTable, administrationStrings, useStrings } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';
import { useConfirmOnLeave } from '../../shell/useConfirmOnLeave';
import { useOutcomes } from './useOutcomes';

interface EditorProps {
  user: ManagedUser;
  admin: Administrator;
  onClose: () => void;
}

function UserEditor(props: EditorProps): ReactElement {
  const { userId, email } = props.user;
  const t = useStrings(administrationStrings);
  const { updateUser } = useAdministrationCalls();
  const { explained } = useOutcomes();
  const leaving = useConfirmOnLeave({ type: 'user', id: userId });
  return (
    <>
      <UserDialog
        {...props}
        leaving={leaving}
        onSave={(change) => explained(updateUser(userId, change), t('user.saved', { email }))}
      />
      {leaving.prompt}
    </>
  );
}

interface ManagedUsersProps {
  selection: UserSelection;
  state: DirectoryState;
  onChange: (state: DirectoryState) => void;
  hasOrganisationColumn?: boolean;
}

export function ManagedUsers(props: ManagedUsersProps): ReactElement {
  const { selection, state, onChange, hasOrganisationColumn = false } = props;
  const t = useStrings(administrationStrings);
  const { role, user: self } = useSession();
  const admin = { role, userId: self?.id };
  const { actOnUser } = useAdministrationCalls();
  const { announce } = useOutcomes();
  const [editing, setEditing] = useState<ManagedUser | null>(null);
  return (
    <>
      <UserTable
        {...{ admin, hasOrganisationColumn }}
        users={useLoadable(useManagedUsers(selection, state.user))}
        state={state.user}
        onChange={(user) => onChange({ ...state, user })}
        onEdit={setEditing}
        onAction={({ userId, email }, action) =>
          announce(actOnUser(userId, action), t(`actions.${action}.done`, { email }))
        }
      />
      {editing && <UserEditor user={editing} admin={admin} onClose={() => setEditing(null)} />}
    </>
  );
}
