import { useManagedOrganisations } from '@farwatch/api-client';
import {
  managesEveryOrganisation,
  readDirectoryState,
  writeDirectoryState,
} from '@farwatch/domain';
import { DirectoryPage, OrganisationTable } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';
import { AdministrationFrame } from './AdministrationFrame';
import { Inviting } from './Inviting';
import { ManagedUsers } from './ManagedUsers';
import { useUrlState } from './useUrlState';

export function DirectoryRoute(): ReactElement {
  const isListOnly = !managesEveryOrganisation(useSession().ability);
  const [state, onChange] = useUrlState(readDirectoryState, writeDirectoryState);
  const isForUsers = isListOnly || state.by === 'user';
  const organisations = useManagedOrganisations(isForUsers ? '' : state.term, state.org);
  const own = isListOnly ? organisations.data?.content[0] : undefined;
  const [isInviting, setInviting] = useState(false);

  const selection = isForUsers
    ? { search: state.term, status: state.userStatus }
    : { search: '', status: null };
  const tables = {
    org: (
      <OrganisationTable
        organisations={useLoadable(organisations)}
        state={state.org}
        onChange={(org) => onChange({ ...state, org })}
      />
    ),
    user: <ManagedUsers {...{ selection, state, onChange }} hasOrganisationColumn={!isListOnly} />,
  };
  return (
    <AdministrationFrame section="organisations">
      <DirectoryPage
        {...{ state, onChange, isListOnly, tables }}
        onInvite={own && (() => setInviting(true))}
      />
      {own && isInviting && <Inviting organisation={own} onClose={() => setInviting(false)} />}
    </AdministrationFrame>
  );
}
