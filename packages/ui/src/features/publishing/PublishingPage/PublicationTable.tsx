import {
  publicationPath,
  readerPathOf,
  type PublicationRow,
  type ReportAudience,
  type ReportScope,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { publishingStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip } from '../../../patterns';
import { Link, Table, Text, VisuallyHidden } from '../../../primitives';
import { PublicationMenu, type PublicationAction } from '../PublicationMenu/PublicationMenu';

export interface PublicationTableProps {
  rows: readonly PublicationRow[];
  /** Names the audiences. */
  scope: ReportScope | undefined;
  onAction: (action: PublicationAction, id: string) => void;
}

const MOST_NAMED = 2;

const Columns = styled(Table)`
  tbody th {
    inline-size: 50%;
    min-inline-size: 190px;
    padding-block: var(--fw-space-8);
    font-variant-numeric: normal;
    overflow-wrap: anywhere;

    a {
      font-weight: 500;
    }
  }

  td:last-child {
    inline-size: 1%;
  }
`;

export function PublicationTable({ rows, scope, onAction }: PublicationTableProps): ReactElement {
  const t = useStrings(publishingStrings);
  const audienceOf = ({ subscriptionIds, organisationIds }: ReportAudience): string => {
    if (!scope) return '';
    const all = [
      ...scope.subscriptions.filter(({ id }) => subscriptionIds.includes(id)),
      ...scope.organisations.filter(({ id }) => organisationIds.includes(id)),
    ];
    if (all.length === 0) return t('list.noAudience');
    const names = all.slice(0, MOST_NAMED).map(({ name }) => name);
    const count = all.length - names.length;
    return count > 0 ? t('list.moreReaders', { names, count }) : t('list.readers', { names });
  };
  return (
    <Columns label={t('title')}>
      <thead>
        <tr>
          {(['report', 'tlp', 'audience', 'author', 'changed'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`list.${column}`)}
            </th>
          ))}
          <th scope="col">
            <VisuallyHidden>{t('list.actions')}</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">
              <Link href={publicationPath(row.id)}>
                <bdi>{row.title}</bdi>
              </Link>
              {row.reportId && (
                <Text as="div" size="meta" tone="muted">
                  <bdi>{row.reportId}</bdi>
                </Text>
              )}
            </th>
            <td>{row.tlp && <TlpChip tlp={row.tlp} />}</td>
            <td>{audienceOf(row.audience)}</td>
            <td data-nowrap>
              {row.author ?? (
                <Text tone="muted">{t(row.isImported ? 'list.imported' : 'list.formerUser')}</Text>
              )}
            </td>
            <td>
              <DateText value={row.changedAt} />
            </td>
            <td data-actions>
              <PublicationMenu
                title={row.title}
                state={row.state}
                editHref={publicationPath(row.id)}
                readerHref={readerPathOf(row, row.audience)}
                onAction={(action) => onAction(action, row.id)}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </Columns>
  );
}
