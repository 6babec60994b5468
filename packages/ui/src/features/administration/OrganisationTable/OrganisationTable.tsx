import {
  organisationPath,
  sortTableBy,
  type Counted,
  type Loadable,
  type ManagedOrganisation,
  type OrganisationSort,
  type TableState,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { administrationStrings, useStrings } from '../../../i18n';
import { Link, Text } from '../../../primitives';
import { StatusBadge, useOrganisationFacts } from '../organisationFacts';
import { PagedTable } from '../PagedTable/PagedTable';
import { Unbroken, Under, Wrapped } from '../pageParts';

export interface OrganisationTableProps {
  organisations: Loadable<Counted<ManagedOrganisation>>;
  state: TableState<OrganisationSort>;
  onChange: (state: TableState<OrganisationSort>) => void;
}

export function OrganisationTable(props: OrganisationTableProps): ReactElement {
  const { organisations, state, onChange } = props;
  const t = useStrings(administrationStrings);
  const factsOf = useOrganisationFacts();
  return (
    <PagedTable<ManagedOrganisation, OrganisationSort>
      label={t('directory.org')}
      rows={organisations}
      keyOf={(row) => row.organisationId}
      state={state}
      onPagingChange={(paging) => onChange({ ...state, ...paging })}
      onSort={(field) => onChange(sortTableBy(state, field))}
      emptyText={t('noResults')}
      columns={[
        {
          title: t('organisation.name'),
          sort: 'name',
          cell: (row) => (
            <Wrapped>
              <Link href={organisationPath(row.organisationId)}>{row.organisationName}</Link>
              <Under>{row.isVendor ? t('organisation.vendor') : row.codename}</Under>
            </Wrapped>
          ),
        },
        {
          title: t('organisation.status'),
          sort: 'status',
          cell: ({ status, trialEndsOn }) => (
            <Unbroken>
              <StatusBadge status={status} />
              {trialEndsOn && <Under>{t('organisation.lastDay', { day: trialEndsOn })}</Under>}
            </Unbroken>
          ),
        },
        {
          title: t('fields.scope'),
          cell: (row) => (
            <Wrapped>
              {factsOf(row).reports}
              <Under>{factsOf(row).features}</Under>
            </Wrapped>
          ),
        },
        {
          title: t('organisation.activityRange'),
          sort: 'activity_range',
          cell: (row) => <Unbroken>{factsOf(row).contract}</Unbroken>,
        },
        {
          title: t('organisation.accounts'),
          sort: 'accounts',
          cell: (row) => <Unbroken>{factsOf(row).accounts}</Unbroken>,
        },
        {
          title: t('organisation.id'),
          cell: (row) => (
            <Text size="mono" tone="muted">
              {row.organisationId}
            </Text>
          ),
        },
      ]}
    />
  );
}
