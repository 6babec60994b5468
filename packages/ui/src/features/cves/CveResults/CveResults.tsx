import type { CveSummary } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { useStrings } from '../../../i18n';
import { CvssBadge, DateText } from '../../../patterns';
import { Badge, ChipRow, Table } from '../../../primitives';
import { ColumnHeads } from '../../lists/ColumnHeads';
import { FilterChips } from '../../lists/FilterChips/FilterChips';
import type { ListControl } from '../../lists/listControl';
import { Sheet } from '../../lists/rowLayout';
import { CveFlags, CveName, CveRow, productFilters } from '../CveRow/CveRow';

export interface CveResultsProps {
  cves: readonly CveSummary[];
  /** Chooses between rows and a table, and lets vendors and products toggle filters. */
  list?: ListControl;
}

const COLUMNS = ['cve', 'score', 'date', 'tags'] as const;

function CveTable({ cves, list }: CveResultsProps): ReactElement {
  const t = useStrings('lists');
  return (
    <Table label={t('titles.cves')}>
      <ColumnHeads names={COLUMNS.map((column) => t(`cve.${column}`))} />
      <tbody>
        {cves.map((cve) => (
          <tr key={cve.cveId}>
            <th scope="row" data-nowrap>
              <CveName cve={cve} />
            </th>
            <td>
              <CvssBadge score={cve.cvssScore} />
            </td>
            <td>
              <DateText value={cve.created} />
            </td>
            <td>
              <ChipRow>
                <CveFlags cve={cve} />
                {cve.tags.map((tag) => (
                  <Badge key={tag}>{tag}</Badge>
                ))}
                <FilterChips kind="cves" filters={productFilters(cve)} list={list} limit={2} />
              </ChipRow>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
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
