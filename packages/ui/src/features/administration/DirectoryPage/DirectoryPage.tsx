import { DIRECTORY_TABLES, paths, refineDirectory, type DirectoryTable } from '@farwatch/domain';
import { ChevronDown, Lock, LockOpen, Plus, UserPlus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { administrationStrings, useStrings } from '../../../i18n';
import {
  Button,
  ButtonLink,
  IconButton,
  Panel,
  Text,
  ToggleButtonGroup,
} from '../../../primitives';
import { Controls } from '../../../patterns/forms/formLayout';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { TableSearch } from '../TableSearch/TableSearch';
import { UserFilters, type DirectoryControl } from '../UserFilters';

export interface DirectoryPageProps extends DirectoryControl {
  /** For a customer's admins: both tables stay open, and the search is for users. */
  isListOnly: boolean;
  /** An `OrganisationTable` and a `UserTable`. */
  tables: Record<DirectoryTable, ReactNode>;
  /** Offered in list-only mode, where there is only one organisation to invite to. */
  onInvite?: () => void;
}

const TablePanel = styled(Panel)`
  &:has(> :last-child:empty) > :first-child {
    border: 0;
  }
`;

export function DirectoryPage(props: DirectoryPageProps): ReactElement {
  const { state, onChange, isListOnly, tables, onInvite } = props;
  const t = useStrings(administrationStrings);
  const isOpen = (table: DirectoryTable): boolean =>
    isListOnly || table === state.by || state.locked.includes(table);

  function controlOf(table: DirectoryTable): ReactElement {
    if (!isOpen(table)) {
      const open = (): void => onChange(refineDirectory(state, { by: table, term: '' }));
      return (
        <IconButton label={t(`directory.open.${table}`)} onPress={open}>
          <ChevronDown />
        </IconButton>
      );
    }
    const isLocked = state.locked.includes(table);
    const locked = isLocked
      ? state.locked.filter((one) => one !== table)
      : [...state.locked, table];
    return (
      <IconButton
        label={t(`directory.${isLocked ? 'unlock' : 'lock'}.${table}`)}
        onPress={() => onChange({ ...state, locked })}
      >
        {isLocked ? <Lock /> : <LockOpen />}
      </IconButton>
    );
  }

  const panelOf = (table: DirectoryTable): ReactElement => (
    <TablePanel title={t(`directory.${table}`)} actions={!isListOnly && controlOf(table)} isFlush>
      {isOpen(table) && tables[table]}
    </TablePanel>
  );

  if (isListOnly) {
    const invite = (
      <Button variant="primary" onPress={onInvite} isDisabled={!onInvite}>
        <UserPlus />
        {t('invite.open')}
      </Button>
    );
    return (
      <TitledPage title={t('title')} intro={t('directory.ownIntro')} actions={invite}>
        {panelOf('org')}
        <Controls role="search" aria-label={t('directory.user')}>
          <UserFilters {...{ state, onChange }} />
        </Controls>
        {panelOf('user')}
      </TitledPage>
    );
  }

  const add = (
    <ButtonLink variant="primary" href={paths.newOrganisation}>
      <Plus />
      {t('form.add')}
    </ButtonLink>
  );
  return (
    <TitledPage title={t('title')} intro={t('directory.intro')} actions={add}>
      <Controls role="search" aria-label={t('sections.organisations')}>
        <Text size="table" tone="muted" aria-hidden>
          {t('directory.searchBy')}
        </Text>
        <ToggleButtonGroup
          label={t('directory.searchBy')}
          options={DIRECTORY_TABLES.map((id) => ({ id, label: t(`directory.by.${id}`) }))}
          value={state.by}
          onChange={(by) => onChange(refineDirectory(state, { by }))}
        />
        {state.by === 'user' ? (
          <UserFilters {...{ state, onChange }} />
        ) : (
          <TableSearch
            label={t('directory.searchOrganisations')}
            term={state.term}
            onSearch={(term) => onChange(refineDirectory(state, { term }))}
          />
        )}
      </Controls>
      {panelOf('org')}
      {panelOf('user')}
    </TitledPage>
  );
}
