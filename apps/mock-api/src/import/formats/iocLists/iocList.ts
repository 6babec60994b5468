import { findCveIds, uniqueTags } from '@farwatch/domain';
import { notALevel, parseLevel } from '../../csv/cellValues';
import { csvRows } from '../../csv/rows';
import { WHOLE_FILE } from '../../files/failure';
import type { Reader, SourceFile } from '../../reader';
import type { IocDraft } from '../../records';
import { describeByName } from './fileName';
import { headedLayout } from './headedLayout';
import { ListFacts } from './listFacts';
import type { ListLayout } from './listRow';
import { describeList } from './listText';
import { plainLayout } from './plainLayout';
import { isMarkdown } from './prose';

const BENIGN = /^(?:legitimate|legit|benign|clean|false.positive|(?:allow|white).?list(?:ed)?)$/i;

function layoutOf(file: SourceFile): ListLayout | null {
  if (file.headText === null || isMarkdown(file)) return null;
  return headedLayout(file) ?? plainLayout(file);
}

async function* iocsOf(file: SourceFile, layout: ListLayout): AsyncIterable<IocDraft> {
  const readRow = layout.rowReader();
  for await (const csv of csvRows(file, layout.delimiter)) {
    const row = readRow(csv);
    const comment = (row.comment || row.classification)?.replace(/\s+/g, ' ').normalize();
    const confidence = row.confidence ? parseLevel(row.confidence) : null;
    for (const indicator of row.indicators) {
      yield {
        ...indicator,
        ...(comment && { comment }),
        ...(confidence && { confidence }),
        ...(BENIGN.test(row.classification ?? '') && { isBenign: true }),
      };
    }
  }
}

export const iocListReader: Reader = {
  format: 'IOC list',
  recognises: (file) => layoutOf(file) !== null,
  async *read(file, context) {
    const layout = layoutOf(file);
    if (!layout) return;
    // The report comes before its indicators, and its TLP may stand on the last line: two passes.
    const facts = new ListFacts();
    const readRow = layout.rowReader();
    for await (const csv of csvRows(file, layout.delimiter, context)) {
      const row = readRow(csv);
      facts.add(row, `line ${csv.line}`);
      for (const problem of row.problems) context.reject(`line ${csv.line}`, problem);
    }
    if (facts.types.size === 0)
      return context.reject(WHOLE_FILE, 'the list holds no valid indicator');

    if (facts.unreadConfidence) {
      const { place, text } = facts.unreadConfidence;
      context.reject(place, `${notALevel(text)}. Such indicators are stored without one`);
    }

    const named = describeByName(file);
    const [stated, latest] = [facts.statedDate.settle(), facts.rowDate.settle()];
    const publishedAt = stated.iso ?? named.date ?? latest.iso;
    const problem = publishedAt ? undefined : (stated.problem ?? latest.problem);
    if (problem)
      context.reject(problem.place, `${problem.reason}. The list is stored without a date`);

    yield {
      kind: 'report',
      place: WHOLE_FILE,
      version: publishedAt ?? '',
      report: {
        format: 'ioc-list',
        title: named.title,
        ...describeList(facts),
        publishedAt,
        tlp: facts.tlp ?? undefined,
        tags: uniqueTags([...facts.tags]).sort(),
        actorNames: uniqueTags([...facts.actors]).sort(),
        cveIds: [...new Set([...facts.cveIds, ...findCveIds(named.title)])].sort(),
        iocs: iocsOf(file, layout),
      },
    };
  },
};
