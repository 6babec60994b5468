import { reportPath, type CveReport } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { cveStrings, listsStrings, useStrings } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Link, Panel, Table } from '../../../primitives';
import { FilterChips } from '../../lists/FilterChips/FilterChips';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { useFolded } from '../../lists/useFolded';

export interface CveReportsProps {
  reports: readonly CveReport[];
}

const Title = styled.th`
  inline-size: 50%;
  min-inline-size: 200px;
  overflow-wrap: anywhere;

  &:nth-last-child(2) {
    inline-size: 100%;
  }
`;

export function CveReports({ reports }: CveReportsProps): ReactElement {
  const t = useStrings(cveStrings);
  const lists = useStrings(listsStrings);
  const { shown, toggle } = useFolded(reports, 5);
  const hasTags = reports.some(({ tags }) => tags.length > 0);
  return (
    <Panel title={t('reports')} isFlush>
      {reports.length === 0 ? (
        <PanelNote>{t('noReports')}</PanelNote>
      ) : (
        <Table label={t('reports')}>
          <thead>
            <tr>
              <th scope="col">{lists('report.report')}</th>
              <th scope="col">{lists('report.dateAdded')}</th>
              {hasTags && <th scope="col">{lists('report.tags')}</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ id, title, createdDate, tags, isOrganisationReport }) => (
              <tr key={id}>
                <Title scope="row">
                  <Link href={reportPath(id, isOrganisationReport)}>
                    <bdi>{title}</bdi>
                  </Link>
                </Title>
                <td>
                  <DateText value={createdDate} />
                </td>
                {hasTags && (
                  <td>
                    <FilterChips
                      kind={isOrganisationReport ? 'myReports' : 'reports'}
                      filters={tags}
                      limit={2}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {toggle && <PanelFoot>{toggle}</PanelFoot>}
    </Panel>
  );
}
