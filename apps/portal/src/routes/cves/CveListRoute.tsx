import { useCveList } from '@farwatch/api-client';
import {
  CveFilters,
  CveFinder,
  CveResults,
  CveViews,
  ResultsLayout,
  type CveFinderProps,
} from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useListPage } from '../../search/useListPage';
import { CveFinderValues } from './CveFinderValues';

export function CveListRoute(): ReactElement {
  const page = useListPage('cves', useCveList);
  const { list } = page;
  const column: CveFinderProps['renderColumn'] = (key) => (
    <CveFinderValues list={list} filterKey={key} />
  );
  return (
    <ResultsLayout
      {...page}
      views={<CveViews current="cves" />}
      ownFilters={<CveFilters list={list} />}
      overview={<CveFinder list={list} renderColumn={column} />}
    >
      {(cves) => <CveResults cves={cves} list={page.list} />}
    </ResultsLayout>
  );
}
