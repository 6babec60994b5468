import { useAdministrationCalls, useManagedSubscriptions } from '@farwatch/api-client';
import {
  editableOrganisationFields,
  organisationPath,
  paths,
  type ManagedOrganisation,
  type OrganisationChange,
} from '@farwatch/domain';
import { LoadedSection, OrganisationForm, administrationStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';
import { useConfirmOnLeave } from '../../shell/useConfirmOnLeave';
import { AdministrationFrame } from './AdministrationFrame';
import { useOutcomes } from './useOutcomes';
import { WithOrganisation } from './WithOrganisation';

function Editor({ organisation }: { organisation?: ManagedOrganisation }): ReactElement {
  const id = organisation?.organisationId;
  const t = useStrings(administrationStrings);
  const navigate = useNavigate();
  const calls = useAdministrationCalls();
  const { explained } = useOutcomes();
  const leaving = useConfirmOnLeave({ type: 'organisation', id: id ?? 'new' });
  const editable = editableOrganisationFields(useSession(), organisation?.isVendor ?? false);
  const hasChoice = editable.includes('subscriptions');
  const offered = useLoadable(useManagedSubscriptions(hasChoice));

  async function save(change: OrganisationChange): Promise<void> {
    const savedId = await (id
      ? explained(calls.updateOrganisation(id, change), t('form.saved')).then(() => id)
      : explained(calls.createOrganisation(change), t('form.added', { name: change.name ?? '' })));
    leaving.setUpdated(false);
    await navigate(organisationPath(savedId));
  }
  return (
    <>
      <LoadedSection
        value={hasChoice ? offered : { status: 'ready', data: [], isRefreshing: false }}
      >
        {(subscriptions) => (
          <OrganisationForm
            {...{ organisation, editable, subscriptions, leaving }}
            checkDuplicate={(names) => calls.checkDuplicate(names, id)}
            onSave={save}
          />
        )}
      </LoadedSection>
      {leaving.prompt}
    </>
  );
}

export function EditOrganisationRoute(): ReactElement {
  return <WithOrganisation>{(one) => <Editor organisation={one} />}</WithOrganisation>;
}

export function NewOrganisationRoute(): ReactElement {
  if (useSession().ability.cannot('add', 'organisation'))
    return <Navigate to={paths.administration} replace />;
  return (
    <AdministrationFrame section="organisations">
      <Editor />
    </AdministrationFrame>
  );
}
