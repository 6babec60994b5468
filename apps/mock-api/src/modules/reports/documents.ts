import { groupBy } from '../../database/batches';
import { tieBreakOf } from '../../database/digests';
import type { Database } from '../../database/tables';
import { timeOf, type SearchDocument } from '../../search/engine';
import { factsOf } from './facts';
import { actorsOfReports, textsOfReports } from './parts';
import { plainText } from './plainText';
import { AUDIENCE } from './visibility';

/** An indicator list may be of any length, so beyond these it is indexed piece by piece. */
const IOCS = { atOnce: 1000, inAPiece: 10_000 };

async function* remainingIocs(
  db: Database,
  id: number,
  count: number,
): AsyncGenerator<{ ioc: string[] }> {
  for (let after = IOCS.atOnce; after < count; after += IOCS.inAPiece) {
    const rows = await db
      .selectFrom('report_iocs')
      .select('value')
      .where('report_id', '=', id)
      .where('position', '>', after)
      .where('position', '<=', after + IOCS.inAPiece)
      .execute();
    yield { ioc: rows.map(({ value }) => value) };
  }
}

async function audiencesOf(db: Database, ids: readonly number[]) {
  const subscriptions = await db
    .selectFrom('report_subscriptions')
    .innerJoin('subscriptions', 'subscriptions.id', 'subscription_id')
    .select(['report_id', 'public_id'])
    .where('report_id', 'in', ids)
    .execute();
  const organisations = await db
    .selectFrom('report_organisations')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select(['report_id', 'public_id'])
    .where('report_id', 'in', ids)
    .execute();
  return groupBy(
    [
      ...subscriptions.map((row) => ({ ...row, audience: AUDIENCE.subscription(row.public_id) })),
      ...organisations.map((row) => ({ ...row, audience: AUDIENCE.organisation(row.public_id) })),
    ],
    (row) => row.report_id,
  );
}

export async function reportDocuments(
  db: Database,
  ids: readonly number[],
): Promise<SearchDocument[]> {
  const reports = await db.selectFrom('reports').selectAll().where('id', 'in', ids).execute();
  const texts = await textsOfReports(db, ids);
  const actors = await actorsOfReports(db, ids);
  const audiences = await audiencesOf(db, ids);
  const iocs = groupBy(
    await db
      .selectFrom('report_iocs')
      .select(['report_id', 'value'])
      .where('report_id', 'in', ids)
      .where('position', '<=', IOCS.atOnce)
      .execute(),
    (ioc) => ioc.report_id,
  );
  return reports.map((report) => {
    const facts = factsOf(report);
    const links = actors.get(report.id) ?? [];
    return {
      id: report.id,
      tieBreak: tieBreakOf(`${report.title}\n${report.digest}`),
      values: {
        audience: [
          ...(audiences.get(report.id) ?? []).map(({ audience }) => audience),
          report.is_customer_specific ? AUDIENCE.anyCustomer : null,
        ],
        title: report.title,
        id: [report.report_id, report.public_id],
        filename: report.file_name,
        summary: report.summary,
        body: plainText(texts.get(report.id) ?? ''),
        ioc: iocs.get(report.id)?.map(({ value }) => value),
        actor: links.map(({ name }) => name),
        actor_tag: links.map(({ tag }) => tag),
        origin: links.map(({ origin }) => origin),
        tag: facts.tags,
        category: facts.categories,
        sector: facts.sectors,
        region: facts.regions,
        technique: facts.techniqueIds,
        cve: facts.cveIds,
        publisher: report.publisher,
        type: report.type,
        tlp: report.tlp,
      },
      overflow:
        report.ioc_count > IOCS.atOnce ? remainingIocs(db, report.id, report.ioc_count) : undefined,
      numbers: { date: timeOf(report.published_at), date_added: timeOf(report.added_at) },
    };
  });
}
