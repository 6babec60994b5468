import { findCveIds, findTechniqueIds, LEVELS } from '@farwatch/domain';
import { say } from '../../../../i18n/message';
import { WHOLE_FILE } from '../../../files/failure';
import { UnreadableFile, type ReadContext } from '../../../reader';
import type { ReportDraft } from '../../../records';
import { fieldValues, type Document } from '../document';
import { datesOf } from './dates';
import { indicatorsOf } from './indicators';
import { linesOf } from './lines';
import { markingOf } from './marking';
import { citedIdsIn, reportIdOf, seriesOf } from './reportIds';
import { reportTypeIn } from './reportType';
import { summaryOf } from './summary';
import { takeTitle } from './title';

export function reportOf(
  document: Document,
  fileName: string,
  context: ReadContext,
): { version: string; report: ReportDraft } {
  const field = (...names: string[]): string | undefined =>
    fieldValues(document.frontMatter, ...names)[0];
  const list = (...names: string[]): string[] => [
    ...new Set(
      fieldValues(document.frontMatter, ...names)
        .flatMap((value) => value.replace(/^\[|\]$/g, '').split(/[,;]/))
        .map((item) => item.trim())
        .filter(Boolean),
    ),
  ];

  const lines = linesOf(document.markdown);
  if (lines.length === 0) throw new UnreadableFile(WHOLE_FILE, say('documents:noText'));
  const { title, markdown, body } = takeTitle(document, lines, fileName);
  const reportId = reportIdOf(document, lines, title);
  const series = seriesOf(reportId);
  const { publishedAt, updatedAt } = datesOf(document, lines, [reportId, fileName], context);
  const ownKey = field('id', 'reportid');
  const wording = [title, ...body.map(({ text }) => text)].join('\n');

  return {
    version: updatedAt ?? publishedAt ?? '',
    report: {
      ...(ownKey && { key: `document:${ownKey}` }),
      format: document.format,
      title,
      reportId,
      type:
        reportTypeIn(field('type', 'reporttype')) ??
        series.type ??
        reportTypeIn(title) ??
        document.margins?.map(reportTypeIn).find(Boolean),
      summary: field('summary', 'description', 'abstract') ?? summaryOf(body),
      markdown,
      publishedAt,
      publisher: field('publisher', 'author') ?? series.publisher,
      tlp: markingOf(document, lines),
      priority: LEVELS.find((level) => level.toLowerCase() === field('priority')?.toLowerCase()),
      tags: list('tags', 'keywords'),
      categories: list('categories', 'category'),
      sectors: list('sectors', 'sector'),
      regions: list('regions', 'region'),
      actorNames: list('actors', 'actor'),
      cveIds: findCveIds(`${wording}\n${list('cves', 'cve').join(' ')}`),
      // Links count here: a report often names a technique only by linking to its page.
      techniqueIds: findTechniqueIds(
        [
          wording,
          ...list('techniques'),
          ...(markdown.match(/attack\.mitre\.org\/[\w/]+/g) ?? []),
        ].join('\n'),
      ),
      referencedReportIds: citedIdsIn(markdown, reportId),
      iocs: indicatorsOf(body),
    },
  };
}
