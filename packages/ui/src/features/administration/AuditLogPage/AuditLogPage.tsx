import {
  AUDIT_ACTIONS,
  type AuditAction,
  type AuditEntry,
  type AuditFilters,
  type AuditKind,
  type Counted,
  type Loadable,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { administrationStrings, auditStrings, useStrings } from '../../../i18n';
import { Button, Select, Text } from '../../../primitives';
import { Controls } from '../../../patterns/forms/formLayout';
import { DateFilter } from '../../lists/DateFilter/DateFilter';
import { PagedTable } from '../PagedTable/PagedTable';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { TableCard, Unbroken, Under, Wrapped } from '../pageParts';
import { TableSearch } from '../TableSearch/TableSearch';

export interface AuditLogPageProps {
  entries: Loadable<Counted<AuditEntry>>;
  filters: AuditFilters;
  onChange: (filters: AuditFilters) => void;
  /** The kinds of action that the reader may see. */
  kinds: readonly AuditKind[];
  /** For the vendor's admins, who read every organisation's entries. */
  hasOrganisationColumn: boolean;
}

const ANY = 'any';
const KNOWN: readonly string[] = Object.values(AUDIT_ACTIONS).flat();
const isKnown = (action: string): action is AuditAction => KNOWN.includes(action);

export function AuditLogPage(props: AuditLogPageProps): ReactElement {
  const { entries, filters, onChange, kinds, hasOrganisationColumn } = props;
  const t = useStrings(auditStrings);
  const common = useStrings(administrationStrings);
  const refine = (change: Partial<AuditFilters>): void =>
    onChange({ ...filters, ...change, page: 1 });
  const nameOf = (action: string): string => (isKnown(action) ? t(`actions.${action}`) : action);
  const isFiltered = Boolean(filters.term || filters.action || filters.dates !== 'ALL_TIME');

  const chosen = (kind: AuditKind): boolean =>
    [kind, ...AUDIT_ACTIONS[kind]].some((one) => one === filters.action);
  const kind = kinds.find(chosen);
  return (
    <TitledPage
      title={common('sections.audit')}
      intro={t(hasOrganisationColumn ? 'intro' : 'ownIntro')}
    >
      <Controls role="search" aria-label={common('sections.audit')}>
        <TableSearch
          label={t('search')}
          term={filters.term}
          onSearch={(term) => refine({ term })}
        />
        <Select<string>
          label={t('kind')}
          isLabelHidden
          options={([ANY, ...kinds] as const).map((id) => ({ id, label: t(`kinds.${id}`) }))}
          value={kind ?? ANY}
          onChange={(id) => refine({ action: id === ANY ? null : id })}
        />
        {kind && (
          <Select<string>
            label={t('action')}
            isLabelHidden
            options={[
              { id: kind, label: t('anyAction') },
              ...AUDIT_ACTIONS[kind].map((id) => ({ id, label: nameOf(id) })),
            ]}
            value={filters.action}
            onChange={(action) => refine({ action })}
          />
        )}
        <DateFilter dates={filters.dates} onChange={(dates) => refine({ dates })} />
        {isFiltered && (
          <Button
            variant="quiet"
            onPress={() => refine({ term: '', action: null, dates: 'ALL_TIME' })}
          >
            {t('clear')}
          </Button>
        )}
      </Controls>
      <TableCard>
        <PagedTable<AuditEntry>
          label={common('sections.audit')}
          rows={entries}
          keyOf={(entry) => entry.id}
          state={filters}
          onPagingChange={(paging) => onChange({ ...filters, ...paging })}
          emptyText={isFiltered ? common('noResults') : t('empty')}
          columns={[
            {
              title: t('time'),
              cell: ({ at }) => (
                <Unbroken as="time" dateTime={at}>
                  {at.slice(0, 19).replace('T', ' ')}
                </Unbroken>
              ),
            },
            { title: t('action'), cell: ({ action }) => <Unbroken>{nameOf(action)}</Unbroken> },
            {
              title: t('subject'),
              cell: ({ subject, detail }) => (
                <Wrapped>
                  <bdi>{subject}</bdi>
                  <Under>{detail}</Under>
                </Wrapped>
              ),
            },
            {
              title: t('actor'),
              cell: ({ actor }) => (
                <Wrapped>{actor ?? <Text tone="muted">{t('noActor')}</Text>}</Wrapped>
              ),
            },
            hasOrganisationColumn && {
              title: common('organisation.name'),
              cell: (entry) => <Wrapped>{entry.organisationName}</Wrapped>,
            },
          ]}
        />
      </TableCard>
    </TitledPage>
  );
}
