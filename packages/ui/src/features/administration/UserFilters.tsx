import { refineDirectory, USER_STATUSES, type DirectoryState } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { administrationStrings, useStrings } from '../../i18n';
import { Select } from '../../primitives';
import { TableSearch } from './TableSearch/TableSearch';

export interface DirectoryControl {
  state: DirectoryState;
  onChange: (state: DirectoryState) => void;
}

export function UserFilters({ state, onChange }: DirectoryControl): ReactElement {
  const t = useStrings(administrationStrings);
  return (
    <>
      <TableSearch
        label={t('directory.searchUsers')}
        term={state.term}
        onSearch={(term) => onChange(refineDirectory(state, { term }))}
      />
      <Select
        label={t('user.status')}
        isLabelHidden
        options={(['any', ...USER_STATUSES] as const).map((id) => ({
          id,
          label: t(`user.statuses.${id}`),
        }))}
        value={state.userStatus ?? 'any'}
        onChange={(id) =>
          onChange(refineDirectory(state, { userStatus: id === 'any' ? null : id }))
        }
      />
    </>
  );
}
