import {
  refineList,
  sortOf,
  vendorsByRelevance,
  type CveSummary,
  type SortId,
} from '@farwatch/domain';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { cveListStrings, listsStrings, useStrings } from '../../../i18n';
import { CvssBadge, DateText } from '../../../patterns';
import { Badge, ChipRow, Text } from '../../../primitives';
import { ellipsis } from '../../../theme';
import type { ListControl } from '../../lists/listControl';
import { RecordTable } from '../../lists/RecordTable';
import { TextButton } from '../../lists/rowLayout';
import { CveName } from '../CveRow/CveRow';

const COLUMNS = ['cve', 'score', 'date', 'kev', 'kevDue', 'epss', 'tags'] as const;
type Column = (typeof COLUMNS)[number];

const SORTS: Partial<Record<Column, readonly SortId[]>> = {
  score: ['score'],
  date: ['newest', 'oldest'],
  kev: ['kevAdded'],
  kevDue: ['kevDue'],
  epss: ['epss'],
};

/** The KEV column says these already. */
const KEV_TAGS = ['KEV', 'Ransomware'];

const Sorter = styled(TextButton)`
  display: inline-flex;
  align-items: center;
  gap: var(--fw-space-4);
  min-block-size: 24px;
  color: inherit;

  [aria-sort] > & {
    color: var(--fw-text);
  }
`;
const Name = styled.th`
  min-inline-size: 132px;

  a {
    white-space: nowrap;
  }
`;
const Tags = styled.td`
  min-inline-size: 128px;
`;
const Product = styled(Text)`
  max-inline-size: 176px;
  ${ellipsis}
`;

function MainProduct({ cve }: { cve: CveSummary }): ReactElement {
  const [main] = vendorsByRelevance(cve);
  const [vendor, product] = [main?.parsedVendor ?? '', main?.products[0]?.parsedProduct ?? ''];
  const name = product.startsWith(vendor) ? product : `${vendor} ${product}`;
  return (
    <Product forwardedAs="div" size="meta" tone="muted" title={name}>
      {name}
    </Product>
  );
}

function Head({ column, list }: { column: Column; list: ListControl }): ReactElement {
  const t = useStrings(cveListStrings);
  const sorts = SORTS[column] ?? [];
  const { id, direction } = sortOf(list.state);
  const isSorted = sorts.includes(id);
  const next = sorts[(sorts.indexOf(id) + 1) % sorts.length];
  const order = direction === 'asc' ? 'ascending' : 'descending';
  return (
    <th
      scope="col"
      data-numeric={column === 'epss' || undefined}
      aria-sort={isSorted ? order : undefined}
    >
      {next ? (
        <Sorter onClick={() => list.onChange(refineList(list.state, { sort: next }))}>
          {t(`columns.${column}`)}
          {isSorted && (direction === 'asc' ? <ArrowUp /> : <ArrowDown />)}
        </Sorter>
      ) : (
        t(`columns.${column}`)
      )}
    </th>
  );
}

export function CveTable(props: { cves: readonly CveSummary[]; list: ListControl }): ReactElement {
  const { cves, list } = props;
  const t = useStrings(cveListStrings);
  const lists = useStrings(listsStrings);
  return (
    <RecordTable label={lists('titles.cves')}>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <Head key={column} column={column} list={list} />
          ))}
        </tr>
      </thead>
      <tbody>
        {cves.map((cve) => (
          <tr key={cve.cveId}>
            <Name scope="row">
              <CveName cve={cve} />
              <MainProduct cve={cve} />
            </Name>
            <td>
              {cve.isRejected ? (
                <Badge tone="warning">{lists('cve.rejected')}</Badge>
              ) : (
                <CvssBadge score={cve.cvssScore} />
              )}
            </td>
            <td>
              <DateText value={cve.created} />
            </td>
            <td data-nowrap>
              {cve.kev && (
                <>
                  <Badge tone="danger">{lists('kev.true')}</Badge>
                  <Text as="div" size="meta" tone="muted">
                    <DateText value={cve.kev.dateAdded} />
                    {cve.kev.isRansomware && <Text tone="danger"> · {t('ransomware')}</Text>}
                  </Text>
                </>
              )}
            </td>
            <td>
              <DateText value={cve.kev?.dueDate} />
            </td>
            <td data-numeric>
              {cve.epssScore !== null && t('epss.value', { score: cve.epssScore })}
            </td>
            <Tags>
              <ChipRow>
                {cve.tags
                  .filter((tag) => !KEV_TAGS.includes(tag))
                  .map((tag) => (
                    <Badge key={tag}>{tag}</Badge>
                  ))}
              </ChipRow>
            </Tags>
          </tr>
        ))}
      </tbody>
    </RecordTable>
  );
}
