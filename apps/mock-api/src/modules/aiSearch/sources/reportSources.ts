import { defang, fold, isSummaryOwnText } from '@farwatch/domain';
import { inOrderOf } from '../../../database/batches';
import type { Context } from '../../../http/context';
import { textsOfReports } from '../../reports/parts';
import { readableReports } from '../../reports/visibility';
import type { Term } from '../question/terms';
import { sentencesOf, splitSentences } from './sentences';
import type { Sentence, Source } from './source';

const PART = { length: 10_000, mostRead: 8 };

/** Of a very long text, the parts that hold most of the question. */
function partsWorthReading(markdown: string, terms: readonly Term[]): string {
  if (markdown.length <= PART.length * PART.mostRead) return markdown;
  const parts = markdown.match(new RegExp(`[^]{1,${PART.length}}[^\\n]{0,2000}`, 'g')) ?? [];
  const starts = terms.map(({ wordings, kind }) =>
    wordings.map(({ text }) => fold(text).slice(0, kind === 'word' ? 6 : undefined)),
  );
  const held = parts
    .map(fold)
    .map((part) => starts.map((some) => some.some((one) => part.includes(one))));
  const rarities = terms.map((_, term) => 1 / (held.filter((has) => has[term]).length || 1));
  const worth = held.map((has) =>
    rarities.reduce((sum, rarity, term) => sum + (has[term] ? rarity : 0), 0),
  );
  const best = [...parts.keys()]
    .sort((a, b) => (worth[b] ?? 0) - (worth[a] ?? 0))
    .slice(0, PART.mostRead);
  return parts.filter((_, index) => best.includes(index)).join('\n\n# \n\n');
}

async function listedIndicators({ db }: Context, ids: readonly number[], terms: readonly Term[]) {
  const values = terms.flatMap(({ indicator }) => indicator?.value ?? []);
  if (values.length === 0) return [];
  return db
    .selectFrom('report_iocs')
    .select(['report_id', 'value', 'is_benign'])
    .distinct()
    .where('value', 'in', values)
    .where('report_id', 'in', ids)
    .orderBy('value')
    .execute();
}

/** Rights are applied again here, so that a lagging index can show nothing. */
export async function reportSources(
  context: Context,
  ids: readonly number[],
  terms: readonly Term[],
): Promise<Source[]> {
  if (ids.length === 0) return [];
  const rows = await readableReports(context).selectAll().where('id', 'in', ids).execute();
  const readable = rows.map(({ id }) => id);
  const texts = await textsOfReports(context.db, readable);
  const listed = await listedIndicators(context, ids, terms);
  return inOrderOf(ids, rows).map((report) => {
    const markdown = partsWorthReading(texts.get(report.id) ?? '', terms);
    const lead = isSummaryOwnText(report.summary, markdown) ? splitSentences(report.summary) : [];
    const listings = listed
      .filter(({ report_id }) => report_id === report.id)
      .map(({ value, is_benign }): Sentence => ({
        text: `${defang(value)} is listed as ${is_benign ? 'benign' : 'an indicator'} in “${report.title}”.`,
        heading: '',
        section: -2,
        factAnchor: 'indicators',
      }));
    return {
      id: report.public_id,
      kind: report.is_customer_specific ? 'myReport' : 'report',
      title: report.title,
      tlp: report.tlp,
      date: report.published_at,
      sentences: [
        ...lead.map((text) => ({ text, heading: '', section: -1 })),
        ...sentencesOf(markdown),
        ...listings,
      ],
    };
  });
}
