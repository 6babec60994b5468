import {
  useAdministrationCalls,
  useAuditLog,
  useManagedSubscriptions,
  useOutbox,
} from '@farwatch/api-client';
import {
  auditKindsFor,
  managesEveryOrganisation,
  readAuditFilters,
  readOutboxFilters,
  writeAuditFilters,
  writeOutboxFilters,
} from '@farwatch/domain';
import {
  AuditLogPage,
  OutboxPage,
  SubscriptionsPage,
  administrationStrings,
  useStrings,
} from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useSession } from '../../session/useSession';
import { framed } from './AdministrationFrame';
import { useOutcomes } from './useOutcomes';
import { useUrlState } from './useUrlState';

function Subscriptions(): ReactElement {
  const { saveSubscription, removeSubscription } = useAdministrationCalls();
  const { explained } = useOutcomes();
  return (
    <SubscriptionsPage
      subscriptions={useLoadable(useManagedSubscriptions())}
      onSave={(name, id) => explained(saveSubscription(name, id))}
      onRemove={(id) => explained(removeSubscription(id))}
    />
  );
}

function AuditLog(): ReactElement {
  const { role, ability } = useSession();
  const [filters, onChange] = useUrlState(readAuditFilters, writeAuditFilters);
  return (
    <AuditLogPage
      {...{ filters, onChange }}
      entries={useLoadable(useAuditLog(filters))}
      kinds={auditKindsFor(role)}
      hasOrganisationColumn={managesEveryOrganisation(ability)}
    />
  );
}

function Mail(): ReactElement {
  const t = useStrings(administrationStrings);
  const [filters, onChange] = useUrlState(readOutboxFilters, writeOutboxFilters);
  const { retryMail } = useAdministrationCalls();
  const { announce } = useOutcomes();
  return (
    <OutboxPage
      {...{ filters, onChange }}
      outbox={useLoadable(useOutbox(filters))}
      onRetry={({ id, address }) => announce(retryMail(id), t('outbox.retried', { address }))}
    />
  );
}

export const SubscriptionsRoute = framed('subscriptions', Subscriptions);
export const AuditLogRoute = framed('audit', AuditLog);
export const OutboxRoute = framed('mail', Mail);
