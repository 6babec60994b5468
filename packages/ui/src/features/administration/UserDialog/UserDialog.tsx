import {
  groupsHandedOutBy,
  LONGEST_PERSON_NAME,
  type Administrator,
  type ManagedUser,
  type UserChange,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { administrationStrings, useStrings } from '../../../i18n';
import { Text, TextField } from '../../../primitives';
import { FormDialog } from '../FormDialog';
import { GroupChoices } from '../GroupChoices';
import { useUpdatedMark, type Leaving } from '../leaving';

export interface UserDialogProps {
  user: ManagedUser;
  admin: Administrator;
  /** Gets what was changed. Rejects with an error whose message is for the user. */
  onSave: (change: UserChange) => Promise<unknown>;
  onClose: () => void;
  leaving: Leaving;
}

export function UserDialog({
  user,
  admin,
  onSave,
  onClose,
  leaving,
}: UserDialogProps): ReactElement {
  const t = useStrings(administrationStrings);
  const saved = {
    firstName: user.firstName ?? '',
    surname: user.surname ?? '',
    groups: user.groups,
  };
  const [draft, setDraft] = useState(saved);
  const change: UserChange = Object.fromEntries(
    (['firstName', 'surname', 'groups'] as const)
      .filter((field) => String(draft[field]) !== String(saved[field]))
      .map((field) => [field, draft[field]]),
  );
  useUpdatedMark(leaving, Object.keys(change).length > 0);
  const isSelf = user.userId === admin.userId;

  async function submit(): Promise<void> {
    if (draft.groups.length === 0) return;
    await onSave(change);
    onClose();
  }
  return (
    <FormDialog
      title={t('user.edit', { email: user.email })}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={() => leaving.guard(onClose)}
    >
      {(['firstName', 'surname'] as const).map((field) => (
        <TextField
          key={field}
          label={t(`user.${field}`)}
          autoFocus={field === 'firstName'}
          autoComplete="off"
          maxLength={LONGEST_PERSON_NAME}
          value={draft[field]}
          onChange={(value) => setDraft({ ...draft, [field]: value })}
        />
      ))}
      <GroupChoices
        value={draft.groups}
        onChange={(groups) => setDraft({ ...draft, groups })}
        offered={isSelf ? [] : groupsHandedOutBy(admin.role, user.isVendorStaff)}
        isVendor={user.isVendorStaff}
      />
      {isSelf && (
        <Text as="p" size="meta" tone="muted">
          {t('groups.own')}
        </Text>
      )}
    </FormDialog>
  );
}
