import { useFavourites, useReportList } from '@farwatch/api-client';
import type { ReportSummary } from '@farwatch/domain';
import { FavouriteStar, PublishingLink, ReportResults, ResultsLayout } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useListPage } from '../../search/useListPage';
import { useSession } from '../../session/useSession';

function ReportList({ kind }: { kind: 'reports' | 'myReports' }): ReactElement {
  const page = useListPage(kind, useReportList);
  const favourites = useFavourites({ enabled: kind === 'myReports' });
  const star = ({ id, title }: ReportSummary): ReactElement => (
    <FavouriteStar
      title={title}
      isFavourite={favourites.has(id)}
      onChange={(isFavourite) => favourites.set(id, isFavourite)}
    />
  );
  const rowActions = kind === 'myReports' ? star : undefined;
  const mayPublish = useSession().ability.can('add', 'report');
  return (
    <ResultsLayout {...page} views={mayPublish && <PublishingLink />}>
      {(reports) => <ReportResults reports={reports} list={page.list} rowActions={rowActions} />}
    </ResultsLayout>
  );
}

export function ReportListRoute(): ReactElement {
  return <ReportList kind="reports" />;
}

export function MyReportListRoute(): ReactElement {
  return <ReportList kind="myReports" />;
}
