import { extractIndicators, findCveIds, findTechniqueIds, REPORT_TYPES } from '@farwatch/domain';
import type { ReportDraft } from '../../../import/records';
import type { AddressedRecord } from '../audience';
import type { Calendar } from '../calendar';
import { ADVISORIES } from './advisories';
import { CUSTOMER_REPORTS } from './customerReports';
import { DIGESTS } from './digests';
import { MALWARE_EXAMINATIONS } from './malwareExaminations';
import { RESEARCH_REPORTS } from './researchReports';
import { THREAT_FLASHES } from './threatFlashes';
import { VULNERABILITY_ALERTS } from './vulnerabilityAlerts';
import type { WrittenReport } from './writtenReport';

const REPORTS = [
  ...THREAT_FLASHES,
  ...VULNERABILITY_ALERTS,
  ...RESEARCH_REPORTS,
  ...MALWARE_EXAMINATIONS,
  ...ADVISORIES,
  ...DIGESTS,
  ...CUSTOMER_REPORTS,
];

function draftOf(report: WrittenReport, publishedAt: string): ReportDraft {
  const { id, title, tlp, priority, tags, categories, sectors, regions, body } = report;
  const type = REPORT_TYPES.find((code) => id.startsWith(`${code}-`));
  const file = `# ${title}\n\n${id} | TLP:${tlp} | ${publishedAt.slice(0, 10)}\n\n${body}\n`;
  return {
    key: `sample:${id}`,
    format: 'markdown',
    reportId: id,
    type,
    title,
    summary: body.slice(0, body.indexOf('\n')),
    markdown: body,
    publishedAt,
    publisher: 'Farwatch sample',
    tlp,
    priority,
    tags,
    categories,
    sectors,
    regions,
    actorNames: report.actors,
    cveIds: findCveIds(body),
    techniqueIds: findTechniqueIds(body),
    referencedReportIds: REPORTS.map((other) => other.id).filter((other) => body.includes(other)),
    iocs: extractIndicators(body).indicators.map(({ type, value, original }) => ({
      type,
      value,
      original,
      confidence: 'High',
    })),
    ...(type !== 'TW' && {
      original: { mediaType: 'text/markdown', bytes: new TextEncoder().encode(file) },
    }),
  };
}

export function reportRecords(calendar: Calendar): AddressedRecord[] {
  return REPORTS.map((report) => {
    const version = calendar.instant(report.daysAgo);
    return {
      audience: report.audience,
      record: { kind: 'report', place: report.id, version, report: draftOf(report, version) },
    };
  });
}
