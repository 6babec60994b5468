import { reportPath, type LinkedReport, type Loadable } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { reportStrings, useStrings } from '../../../i18n';
import { DateText, Loaded, TlpChip } from '../../../patterns';
import { Link, Panel, Skeleton } from '../../../primitives';
import { PanelNote } from '../../lists/panelParts';
import { Row, RowFacts, RowTitle } from '../../lists/rowLayout';

export interface LinkedReportsProps {
  kind: 'related' | 'referenced';
  reports: Loadable<readonly LinkedReport[]>;
  id?: string;
}

/** More than this many names are given as their number. */
const MOST_NAMED = 2;

const Title = styled(RowTitle)`
  font-size: 0.875rem;
`;
const Summary = styled.p`
  display: -webkit-box;
  margin: 0;
  overflow: hidden;
  font: var(--fw-font-table);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
`;

function InCommon({ shared }: Required<Pick<LinkedReport, 'shared'>>): ReactElement {
  const t = useStrings(reportStrings);
  const named = (key: 'actors' | 'cves', names: readonly string[]): readonly string[] =>
    names.length > MOST_NAMED ? [t(`linked.${key}`, { count: names.length })] : names;
  const counted = (key: 'iocs' | 'techniques', count: number): string[] =>
    count > 0 ? [t(`linked.${key}`, { count })] : [];
  const things = [
    ...named('actors', shared.actors),
    ...named('cves', shared.cveIds),
    ...counted('iocs', shared.iocCount),
    ...counted('techniques', shared.techniqueCount),
  ];
  return <span>{t('linked.shared', { things })}</span>;
}

function LinkedRow({ report }: { report: LinkedReport }): ReactElement {
  return (
    <Row>
      <Title>
        <Link href={reportPath(report.id, report.isOrganisationReport)}>
          <bdi>{report.title}</bdi>
        </Link>
      </Title>
      <RowFacts>
        {report.tlp && <TlpChip tlp={report.tlp} />}
        <DateText value={report.createdDate} />
        {report.reportId && <bdi>{report.reportId}</bdi>}
        {report.shared && <InCommon shared={report.shared} />}
      </RowFacts>
      {report.summary && <Summary dir="auto">{report.summary}</Summary>}
    </Row>
  );
}

export function LinkedReports({ kind, reports, id }: LinkedReportsProps): ReactElement {
  const t = useStrings(reportStrings);
  const skeleton = (
    <Row as="div">
      <Skeleton />
    </Row>
  );
  return (
    <Panel id={id} title={t(`linked.${kind}`)} isFlush>
      <Loaded value={reports} skeleton={skeleton}>
        {(rows) =>
          rows.length === 0 ? (
            <PanelNote>{t('linked.none')}</PanelNote>
          ) : (
            rows.map((report) => <LinkedRow key={report.id} report={report} />)
          )
        }
      </Loaded>
    </Panel>
  );
}
