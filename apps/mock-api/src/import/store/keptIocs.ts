import type { Database } from '../../database/tables';
import type { IocDraft, ReportDraft } from '../records';
import { keyWithin, type Audience } from './audience';

const BATCH_SIZE = 1000;

/** The draft's indicators, and then the stored ones that it lets stand without repeating them. */
export async function* withKeptIocs(
  db: Database,
  draft: ReportDraft,
  audience: Audience,
): AsyncGenerator<IocDraft> {
  const given = new Set<string>();
  for await (const ioc of draft.iocs) {
    given.add(ioc.value);
    yield ioc;
  }
  const stored = db
    .selectFrom('report_iocs')
    .innerJoin('reports', 'reports.id', 'report_iocs.report_id')
    .selectAll('report_iocs')
    .where('reports.key', '=', keyWithin(audience, draft.key ?? ''))
    .orderBy('position')
    .limit(BATCH_SIZE);
  for (let done = 0; ; done += BATCH_SIZE) {
    const rows = await stored.where('position', '>', done).execute();
    for (const { type, value, original, confidence, comment, is_benign } of rows) {
      if (given.has(value) || !draft.keepsIoc?.(value)) continue;
      yield {
        ...{ type, value, original: original ?? value, isBenign: is_benign === 1 },
        ...{ confidence: confidence ?? undefined, comment: comment ?? undefined },
      };
    }
    if (rows.length < BATCH_SIZE) return;
  }
}
