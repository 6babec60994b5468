import { useAdministrationCalls } from '@farwatch/api-client';
import {
  groupsHandedOutBy,
  readDirectoryState,
  writeDirectoryState,
  type ManagedOrganisation,
} from '@farwatch/domain';
import { OrganisationPage, administrationStrings, useStrings } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../session/useSession';
import { Inviting } from './Inviting';
import { ManagedUsers } from './ManagedUsers';
import { useOutcomes } from './useOutcomes';
import { useUrlState } from './useUrlState';
import { WithOrganisation } from './WithOrganisation';

function OpenOrganisation({ organisation }: { organisation: ManagedOrganisation }): ReactElement {
  const { organisationId, organisationName: name, isVendor } = organisation;
  const t = useStrings(administrationStrings);
  const { role, ability } = useSession();
  const [state, onChange] = useUrlState(readDirectoryState, writeDirectoryState);
  const { setSuspended } = useAdministrationCalls();
  const { announce } = useOutcomes();
  const [isInviting, setInviting] = useState(false);

  const mayInvite = groupsHandedOutBy(role, isVendor).length > 0;
  const maySuspend = !isVendor && ability.can('change', 'organisation', 'status');
  const suspend = (isSuspended: boolean): void =>
    announce(
      setSuspended(organisationId, isSuspended),
      t(isSuspended ? 'suspension.done' : 'suspension.lifted', { name }),
    );
  const selection = { organisationId, search: state.term, status: state.userStatus };
  return (
    <OrganisationPage
      {...{ organisation, state, onChange }}
      onInvite={mayInvite ? () => setInviting(true) : undefined}
      onSuspendedChange={maySuspend ? suspend : undefined}
    >
      <ManagedUsers {...{ selection, state, onChange }} />
      {isInviting && <Inviting organisation={organisation} onClose={() => setInviting(false)} />}
    </OrganisationPage>
  );
}

export function OrganisationRoute(): ReactElement {
  return <WithOrganisation>{(one) => <OpenOrganisation organisation={one} />}</WithOrganisation>;
}
