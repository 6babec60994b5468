import { useAlertSettings, useChangeAlertSettings } from '@farwatch/api-client';
import { AlertSettingsForm, alertsStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useNotifier } from '../../notifications/useNotifier';

export function AlertSettings(): ReactElement {
  const t = useStrings(alertsStrings);
  const { toast } = useNotifier();
  const change = useChangeAlertSettings(() => toast('success', t('settings.saved')));
  return <AlertSettingsForm settings={useLoadable(useAlertSettings())} onChange={change} />;
}
