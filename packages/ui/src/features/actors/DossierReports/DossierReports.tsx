import { listPath, type Filter, type Matches, type ReportSummary } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { dossierStrings, listsStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip } from '../../../patterns';
import { Link, Panel } from '../../../primitives';
import { PanelFoot } from '../../lists/panelParts';
import { Row, RowFacts } from '../../lists/rowLayout';
import { ReportLink } from '../../reports/ReportRow/ReportRow';
import { CountedTitle } from '../CountedTitle';

export interface DossierReportsProps {
  kind: 'reports' | 'myReports';
  reports: Matches<ReportSummary>;
  /** Finds all of them in the list. */
  filter: Filter;
}

/** Nothing, when there are none. */
export function DossierReports({
  kind,
  reports,
  filter,
}: DossierReportsProps): ReactElement | null {
  const t = useStrings(dossierStrings);
  const tLists = useStrings(listsStrings);
  const count = reports.totalCount;
  if (count === 0) return null;
  return (
    <Panel title={<CountedTitle title={t(`reports.${kind}`)} count={count} />} isFlush>
      {reports.rows.map((report) => (
        <Row key={report.id}>
          <div>
            <ReportLink report={report} />
          </div>
          <RowFacts>
            {report.tlp && <TlpChip tlp={report.tlp} />}
            <DateText value={report.createdDate} />
            {report.reportType && <span>{tLists(`reportTypes.${report.reportType}`)}</span>}
            {report.publisher && <bdi>{report.publisher}</bdi>}
            {report.iocCount > 0 && (
              <span>{tLists('report.iocs', { count: report.iocCount })}</span>
            )}
          </RowFacts>
        </Row>
      ))}
      <PanelFoot>
        <Link href={listPath(kind, { filters: [filter] })}>{t('reports.all', { count })}</Link>
      </PanelFoot>
    </Panel>
  );
}
