import type { ReportSummary } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip } from '../../../patterns';
import { Table } from '../../../primitives';
import type { ListControl } from '../../lists/listControl';
import { RowHead, Sheet } from '../../lists/rowLayout';
import { ReportLink, ReportRow, ReportTags } from '../ReportRow/ReportRow';

export interface ReportResultsProps {
  reports: readonly ReportSummary[];
  /** Chooses between rows and a table, and lets tags toggle filters. */
  list?: ListControl;
  /** A slot on each row, for a favourite star for example. */
  rowActions?: (report: ReportSummary) => ReactNode;
}

const Columns = styled(Table)`
  table {
    min-inline-size: 640px;
  }

  tbody th {
    inline-size: 50%;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
`;

function ReportTable({ reports, list, rowActions }: ReportResultsProps): ReactElement {
  const t = useStrings(listsStrings);
  return (
    <Columns label={t('titles.reports')}>
      <thead>
        <tr>
          <th scope="col">{t('report.report')}</th>
          <th scope="col">{t('report.dateAdded')}</th>
          <th scope="col">{t('report.tags')}</th>
          {rowActions && <th scope="col">{t('report.actions')}</th>}
        </tr>
      </thead>
      <tbody>
        {reports.map((report) => (
          <tr key={report.id}>
            <th scope="row">
              <RowHead>
                <ReportLink report={report} />
                {report.tlp && <TlpChip tlp={report.tlp} />}
              </RowHead>
            </th>
            <td>
              <DateText value={report.createdDate} />
            </td>
            <td>
              <ReportTags report={report} list={list} limit={3} />
            </td>
            {rowActions && <td>{rowActions(report)}</td>}
          </tr>
        ))}
      </tbody>
    </Columns>
  );
}

export function ReportResults(props: ReportResultsProps): ReactElement {
  const { reports, list, rowActions } = props;
  return (
    <Sheet>
      {list?.state.display === 'table' ? (
        <ReportTable {...props} />
      ) : (
        reports.map((report) => (
          <ReportRow key={report.id} report={report} list={list} actions={rowActions?.(report)} />
        ))
      )}
    </Sheet>
  );
}
