import { useAdministrationCalls } from '@farwatch/api-client';
import { groupsHandedOutBy, type ManagedOrganisation } from '@farwatch/domain';
import { InviteDialog } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useSession } from '../../session/useSession';
import { useConfirmOnLeave } from '../../shell/useConfirmOnLeave';
import { useOutcomes } from './useOutcomes';

interface InvitingProps {
  organisation: ManagedOrganisation;
  onClose: () => void;
}

export function Inviting({ organisation, onClose }: InvitingProps): ReactElement {
  const { organisationId: id, isVendor } = organisation;
  const { invite } = useAdministrationCalls();
  const { explained } = useOutcomes();
  const leaving = useConfirmOnLeave({ type: 'organisation', id });
  return (
    <>
      <InviteDialog
        {...{ organisation, onClose, leaving }}
        offeredGroups={groupsHandedOutBy(useSession().role, isVendor)}
        onInvite={(text, groups) => explained(invite(id, text, groups))}
      />
      {leaving.prompt}
    </>
  );
}
