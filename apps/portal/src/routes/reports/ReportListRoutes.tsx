import { useReportList } from '@farwatch/api-client';
import { ReportResults, ResultsLayout } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useListPage } from '../../search/useListPage';

function ReportList({ kind }: { kind: 'reports' | 'myReports' }): ReactElement {
  const page = useListPage(kind, useReportList);
  return (
    <ResultsLayout {...page}>
      {(reports) => <ReportResults reports={reports} list={page.list} />}
    </ResultsLayout>
  );
}

export function ReportListRoute(): ReactElement {
  return <ReportList kind="reports" />;
}

export function MyReportListRoute(): ReactElement {
  return <ReportList kind="myReports" />;
}
