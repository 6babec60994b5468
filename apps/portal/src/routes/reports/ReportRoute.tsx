import { useReport } from '@farwatch/api-client';
import { tabSetAt } from '@farwatch/domain';
import { CitedPage, ReportPlaceholder } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useWithheld } from '../../failures/useWithheld';
import { useTabTitle } from '../../tabs/useTabTitle';
import { OpenReport } from './OpenReport';

export function ReportRoute(): ReactElement {
  const { pathname, hash } = useLocation();
  const isOrganisationReport = tabSetAt(pathname) === 'myReports';
  const query = useReport(useParams().document_id ?? '', isOrganisationReport);
  const loaded = useLoadable(query);
  const report = useWithheld(query, 'report') ? ({ status: 'withheld' } as const) : loaded;
  useTabTitle(query.data?.title, report.status === 'withheld' ? 'error' : report.status);
  return report.status === 'ready' ? (
    <CitedPage anchor={hash.slice(1)}>
      <OpenReport report={report.data} />
    </CitedPage>
  ) : (
    <ReportPlaceholder state={report} isOrganisationReport={isOrganisationReport} />
  );
}
