import { useServiceCalls, useServicePlan } from '@farwatch/api-client';
import { LoadedSection, ServicePage, maintenanceStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useConfirmOnLeave } from '../../shell/useConfirmOnLeave';
import { framed } from '../administration/AdministrationFrame';
import { useOutcomes } from '../administration/useOutcomes';

function Service(): ReactElement {
  const t = useStrings(maintenanceStrings);
  const { saveWindow, removeWindow, saveInformation } = useServiceCalls();
  const { explained, announce } = useOutcomes();
  const leaving = useConfirmOnLeave({ type: 'service', id: 'information' });
  return (
    <>
      <LoadedSection value={useLoadable(useServicePlan())}>
        {(plan) => (
          <ServicePage
            {...plan}
            leaving={leaving}
            onSaveWindow={(draft, id) => explained(saveWindow(draft, id))}
            onRemoveWindow={({ id, phase }) =>
              announce(
                removeWindow(id),
                t(phase === 'underWay' ? 'windows.ended' : 'windows.calledOff'),
              )
            }
            onSaveInformation={(text) => explained(saveInformation(text), t('information.saved'))}
          />
        )}
      </LoadedSection>
      {leaving.prompt}
    </>
  );
}

export const ServiceRoute = framed('service', Service);
