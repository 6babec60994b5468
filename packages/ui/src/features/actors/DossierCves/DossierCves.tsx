import type { ActorCve, CveSummary } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { dossierStrings, useStrings } from '../../../i18n';
import { CvssBadge } from '../../../patterns';
import { ChipRow, Table, Text } from '../../../primitives';
import { CveFlags, CveName } from '../../cves/CveRow/CveRow';
import { PagedPanel, type Paged } from '../PagedPanel';

const MOST_PRODUCTS = 2;

function productsOf({ vendors }: CveSummary): string {
  const names = vendors.flatMap(({ parsedVendor, products }) =>
    products.map(({ parsedProduct: name }) =>
      name.startsWith(parsedVendor) ? name : `${parsedVendor} ${name}`,
    ),
  );
  return [...names.slice(0, MOST_PRODUCTS), ...(names.length > MOST_PRODUCTS ? ['…'] : [])].join(
    ', ',
  );
}

export function NamedCveTable({ rows }: { rows: readonly ActorCve[] }): ReactElement {
  const t = useStrings(dossierStrings);
  return (
    <Table label={t('cves.title')}>
      <thead>
        <tr>
          {(['cve', 'score', 'products', 'reports'] as const).map((column) => (
            <th key={column} scope="col" data-numeric={column === 'reports' || undefined}>
              {t(`cves.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cveId, record, reportCount }) => (
          <tr key={cveId}>
            <th scope="row" data-nowrap>
              {record ? <CveName cve={record} /> : cveId}
            </th>
            <td>
              {record && (
                <ChipRow>
                  <CvssBadge score={record.cvssScore} />
                  <CveFlags cve={record} />
                </ChipRow>
              )}
            </td>
            <td>{record ? productsOf(record) : <Text tone="muted">{t('cves.noRecord')}</Text>}</td>
            <td data-numeric>{t('count', { count: reportCount })}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function DossierCves(props: Paged<ActorCve>): ReactElement {
  const t = useStrings(dossierStrings);
  return (
    <PagedPanel {...props} title={t('cves.title')} pagesLabel={t('cves.pages')}>
      {(rows) => <NamedCveTable rows={rows} />}
    </PagedPanel>
  );
}
