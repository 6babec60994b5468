import { cvePath, paths, reportPath, type CveSummary, type ReportSummary } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { useStrings } from '../../../i18n';
import { CvssBadge, DateText, EmptyState, TlpChip } from '../../../patterns';
import { Link, Panel, Text } from '../../../primitives';
import { Rows } from './HomePage.styles';

export type LatestReport = Pick<ReportSummary, 'id' | 'title' | 'summary' | 'createdDate' | 'tlp'>;
export type LatestCve = Pick<CveSummary, 'cveId' | 'description' | 'cvssScore' | 'created'>;

interface RowProps {
  href: string;
  title: string;
  badge: ReactNode;
  summary: string;
  date: string | null;
}

function Row({ href, title, badge, summary, date }: RowProps): ReactElement {
  return (
    <li>
      <Link href={href}>{title}</Link>
      <span>{badge}</span>
      <Text size="table" tone="muted">
        {summary}
      </Text>
      <Text size="meta" tone="muted">
        <DateText value={date} />
      </Text>
    </li>
  );
}

export function LatestReports({ reports }: { reports: readonly LatestReport[] }): ReactElement {
  const t = useStrings('home');
  const all = <Link href={paths.reports}>{t('allReports')}</Link>;
  return (
    <Panel title={t('latestReports')} actions={all} isFlush>
      {reports.length === 0 && <EmptyState title={t('noReports')} />}
      <Rows>
        {reports.map(({ id, title, summary, createdDate, tlp }) => (
          <Row
            key={id}
            href={reportPath(id)}
            title={title}
            badge={tlp && <TlpChip tlp={tlp} />}
            summary={summary}
            date={createdDate}
          />
        ))}
      </Rows>
    </Panel>
  );
}

export function LatestCves({ cves }: { cves: readonly LatestCve[] }): ReactElement {
  const t = useStrings('home');
  return (
    <Panel title={t('latestCves')} actions={<Link href={paths.cves}>{t('allCves')}</Link>} isFlush>
      {cves.length === 0 && <EmptyState title={t('noCves')} />}
      <Rows>
        {cves.map(({ cveId, description, cvssScore, created }) => (
          <Row
            key={cveId}
            href={cvePath(cveId)}
            title={cveId}
            badge={<CvssBadge score={cvssScore} />}
            summary={description}
            date={created}
          />
        ))}
      </Rows>
    </Panel>
  );
}
