import { paths, REQUEST_STATUSES, type RequestStatus } from '@farwatch/domain';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import { ButtonLink, ToggleButtonGroup } from '../../../primitives';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { RequestTable, type RequestPaging } from './RequestTable';

export function MyRequestsPage(paging: RequestPaging): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const action = (
    <ButtonLink variant="primary" href={paths.serviceRequest}>
      <Plus />
      {t('new')}
    </ButtonLink>
  );
  return (
    <TitledPage title={t('mine')} actions={action}>
      <RequestTable {...paging} label={t('mine')} emptyTitle={t('none')} />
    </TitledPage>
  );
}

export interface RequestQueuePageProps extends RequestPaging {
  status: RequestStatus;
  onStatusChange: (status: RequestStatus) => void;
  /** yyyy-MM-dd. An open request that was due before it is overdue. */
  today: string;
}

export function RequestQueuePage({
  status,
  onStatusChange,
  ...table
}: RequestQueuePageProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const views = (
    <ToggleButtonGroup
      label={t('columns.status')}
      options={REQUEST_STATUSES.map((id) => ({ id, label: t(`status.${id}`) }))}
      value={status}
      onChange={onStatusChange}
    />
  );
  return (
    <TitledPage title={t('title')} intro={t('queue.intro')} actions={views}>
      <RequestTable {...table} label={t('title')} emptyTitle={t(`queue.empty.${status}`)} />
    </TitledPage>
  );
}
