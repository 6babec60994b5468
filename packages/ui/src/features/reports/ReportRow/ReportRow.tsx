import { reportPath, type ReportSummary } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { listsStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip } from '../../../patterns';
import { Link } from '../../../primitives';
import { FilterChips } from '../../lists/FilterChips/FilterChips';
import type { ListControl } from '../../lists/listControl';
import { MatchExcerpts } from '../../lists/MatchExcerpts/MatchExcerpts';
import { Row, RowFacts, RowHead, RowTitle } from '../../lists/rowLayout';
import { Synopsis } from '../../lists/Synopsis/Synopsis';
import { HighlightedText } from '../../search/HighlightedText/HighlightedText';

export interface ReportRowProps {
  report: ReportSummary;
  /** With it a tag toggles its filter. Without, it links to the filtered list. */
  list?: ListControl;
  /** Shown at the end of the title's row. */
  actions?: ReactNode;
}

export function ReportLink({ report }: Pick<ReportRowProps, 'report'>): ReactElement {
  return (
    <Link href={reportPath(report.id, report.isOrganisationReport)}>
      <bdi>
        <HighlightedText text={report.title} highlights={report.highlights} />
      </bdi>
    </Link>
  );
}

export function ReportTags({
  report,
  list,
  limit,
}: ReportRowProps & { limit?: number }): ReactElement {
  const kind = report.isOrganisationReport ? 'myReports' : 'reports';
  return (
    <FilterChips {...{ kind, list, limit }} filters={report.tags} highlights={report.highlights} />
  );
}

export function ReportRow({ report, list, actions }: ReportRowProps): ReactElement {
  const t = useStrings(listsStrings);
  const { title, summary, reportId, publisher, highlights } = report;
  const tags = report.tags.map(({ value, label }) => label ?? value);
  const nicknames = report.nicknames.filter((name) => !tags.includes(name));
  return (
    <Row>
      <RowHead>
        <RowTitle>
          <ReportLink report={report} />
        </RowTitle>
        {actions}
      </RowHead>
      <RowFacts>
        {report.tlp && <TlpChip tlp={report.tlp} />}
        <DateText value={report.createdDate} />
        {report.reportType && <span>{t(`reportTypes.${report.reportType}`)}</span>}
        {[reportId, publisher, ...nicknames].map(
          (text, index) =>
            text && (
              <bdi key={index}>
                <HighlightedText text={text} highlights={highlights} />
              </bdi>
            ),
        )}
        {report.iocCount > 0 && <span>{t('report.iocs', { count: report.iocCount })}</span>}
      </RowFacts>
      <Synopsis text={summary} highlights={highlights} />
      <MatchExcerpts
        highlights={highlights}
        shown={[title, summary, reportId, publisher, ...nicknames, ...tags]}
      />
      <ReportTags report={report} list={list} />
    </Row>
  );
}
