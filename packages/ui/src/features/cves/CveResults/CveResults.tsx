import type { CveSummary } from '@farwatch/domain';
import type { ReactElement } from 'react';
import type { ListControl } from '../../lists/listControl';
import { Sheet } from '../../lists/rowLayout';
import { CveRow } from '../CveRow/CveRow';
import { CveTable } from './CveTable';

export interface CveResultsProps {
  cves: readonly CveSummary[];
  /** Chooses between rows and a table, and lets vendors and products toggle filters. */
  list?: ListControl;
}

export function CveResults({ cves, list }: CveResultsProps): ReactElement {
  return (
    <Sheet>
      {list?.state.display === 'table' ? (
        <CveTable cves={cves} list={list} />
      ) : (
        cves.map((cve) => <CveRow key={cve.cveId} cve={cve} list={list} />)
      )}
    </Sheet>
  );
}
