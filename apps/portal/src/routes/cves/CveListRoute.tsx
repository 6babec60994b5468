import { useCveList } from '@farwatch/api-client';
import { CveResults, ResultsLayout } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useListPage } from '../../search/useListPage';

export function CveListRoute(): ReactElement {
  const page = useListPage('cves', useCveList);
  return (
    <ResultsLayout {...page}>{(cves) => <CveResults cves={cves} list={page.list} />}</ResultsLayout>
  );
}
