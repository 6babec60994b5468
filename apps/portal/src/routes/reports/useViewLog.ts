import { logView, useApi } from '@farwatch/api-client';
import { reportPath, type ReportDetail } from '@farwatch/domain';
import { useEffect } from 'react';

/** Records that the user has the report before them. A failure does not trouble the reader. */
export function useViewLog({ id, isOrganisationReport }: ReportDetail): void {
  const { transport } = useApi();
  useEffect(() => {
    const view = { category: 'report', value: id, link: reportPath(id, isOrganisationReport) };
    logView(transport, view).catch((error: unknown) => {
      console.error('The view could not be logged.', error);
    });
  }, [transport, id, isOrganisationReport]);
}
