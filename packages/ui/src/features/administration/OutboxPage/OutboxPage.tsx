import {
  OUTBOX_STATES,
  type Loadable,
  type Outbox,
  type OutboxFilters,
  type OutboxMessage,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { administrationStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Badge, Button, Select, Text } from '../../../primitives';
import { Controls } from '../../../patterns/forms/formLayout';
import { useTimeText } from '../../../patterns/DateText/useTimeText';
import { PagedTable } from '../PagedTable/PagedTable';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { RowButtons, TableCard, Unbroken, Under, Wrapped } from '../pageParts';
import { TableSearch } from '../TableSearch/TableSearch';

export interface OutboxPageProps {
  outbox: Loadable<Outbox>;
  filters: OutboxFilters;
  onChange: (filters: OutboxFilters) => void;
  onRetry: (message: OutboxMessage) => void;
}

const TONES = { queued: 'accent', sent: 'success', failed: 'danger', cancelled: 'none' } as const;

const Remark = styled(Notice)`
  overflow-wrap: anywhere;
`;

export function OutboxPage({ outbox, filters, onChange, onRetry }: OutboxPageProps): ReactElement {
  const t = useStrings(administrationStrings);
  const timeText = useTimeText();
  const { smtpHost, folder, failedCount = 0 } = outbox.status === 'ready' ? outbox.data : {};
  const refine = (change: Partial<OutboxFilters>): void =>
    onChange({ ...filters, ...change, page: 1 });
  const showFailed = (
    <Button size="small" onPress={() => refine({ term: '', state: 'failed' })}>
      {t('outbox.showFailed')}
    </Button>
  );
  return (
    <TitledPage title={t('sections.mail')} intro={t('outbox.intro')}>
      {folder && <Remark tone="warning">{t('outbox.noServer', { folder })}</Remark>}
      {smtpHost && <Remark>{t('outbox.server', { host: smtpHost })}</Remark>}
      {failedCount > 0 && filters.state !== 'failed' && (
        <Notice tone="error" action={showFailed}>
          {t('outbox.failed', { count: failedCount })}
        </Notice>
      )}
      <Controls role="search" aria-label={t('sections.mail')}>
        <TableSearch
          label={t('outbox.search')}
          term={filters.term}
          onSearch={(term) => refine({ term })}
        />
        <Select
          label={t('outbox.state')}
          isLabelHidden
          options={(['any', ...OUTBOX_STATES] as const).map((id) => ({
            id,
            label: t(`outbox.states.${id}`),
          }))}
          value={filters.state ?? 'any'}
          onChange={(id) => refine({ state: id === 'any' ? null : id })}
        />
      </Controls>
      <TableCard>
        <PagedTable<OutboxMessage>
          label={t('sections.mail')}
          rows={outbox}
          keyOf={(message) => message.id}
          state={filters}
          onPagingChange={(paging) => onChange({ ...filters, ...paging })}
          emptyText={t(filters.term || filters.state ? 'noResults' : 'outbox.empty')}
          columns={[
            {
              title: t('outbox.created'),
              cell: ({ createdAt }) => <Unbroken>{timeText(createdAt)}</Unbroken>,
            },
            { title: t('outbox.to'), cell: ({ address }) => <Wrapped>{address}</Wrapped> },
            {
              title: t('outbox.subject'),
              cell: ({ subject, kind, lastError }) => (
                <Wrapped>
                  {subject ?? <Text tone="muted">{t('outbox.unwritten', { kind })}</Text>}
                  <Text as="div" size="meta" tone="danger">
                    {lastError}
                  </Text>
                </Wrapped>
              ),
            },
            {
              title: t('outbox.state'),
              cell: ({ state, attempts, lastError, nextAttemptAt }) => (
                <Unbroken>
                  <Badge tone={TONES[state]}>
                    {t(folder && state === 'sent' ? 'outbox.written' : `outbox.states.${state}`)}
                  </Badge>
                  {lastError && attempts > 0 && (
                    <Under>{t('outbox.attempts', { count: attempts })}</Under>
                  )}
                  {lastError && nextAttemptAt && (
                    <Under>{t('outbox.next', { time: timeText(nextAttemptAt) })}</Under>
                  )}
                </Unbroken>
              ),
            },
            {
              title: t('rowActions'),
              isTitleHidden: true,
              cell: (message) =>
                message.state === 'failed' && (
                  <RowButtons>
                    <Button size="small" onPress={() => onRetry(message)}>
                      {t('outbox.retry')}
                    </Button>
                  </RowButtons>
                ),
            },
          ]}
        />
      </TableCard>
    </TitledPage>
  );
}
