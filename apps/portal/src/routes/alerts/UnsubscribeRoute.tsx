import { useUnsubscribe } from '@farwatch/api-client';
import { CentredLayout, UnsubscribePage, alertsStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { usePageTitle } from '../../shell/usePageTitle';

export function UnsubscribeRoute(): ReactElement {
  usePageTitle(useStrings(alertsStrings)('unsubscribe.title'));
  const { isDone, error, confirm } = useUnsubscribe(useParams().token ?? '');
  const messageOf = useFailureMessage();
  return (
    <CentredLayout>
      <UnsubscribePage isDone={isDone} failure={error && messageOf(error)} onConfirm={confirm} />
    </CentredLayout>
  );
}
