import type { Exposure, ProductVerdict } from '@farwatch/api-client/contract';
import { parseCveId, strictestTlp, VERDICTS, type ReleaseRange } from '@farwatch/domain';
import type { SelectQueryBuilder } from 'kysely';
import { groupBy, inOrderOf } from '../../database/batches';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { actorDirectory } from '../actors/directory';
import { readCves } from '../cves/records';
import type { Marked } from '../exports/columns';
import { readableReports } from '../reports/visibility';
import { assetsOf, productRows, type ListedAsset } from './assets';
import { judgeCves, type Finding } from './findings';

/** Who is said to use which CVE, by the reports that the viewer may read. */
export function actorLinks(
  context: Context,
): SelectQueryBuilder<Tables, 'reports' | 'report_cves' | 'report_actors', object> {
  return readableReports(context, context.viewer.ability.can('view', 'dossier') ? undefined : [])
    .innerJoin('report_cves', 'report_cves.report_id', 'reports.id')
    .innerJoin('report_actors', 'report_actors.report_id', 'reports.id')
    .where('report_actors.tag', 'in', context.db.selectFrom('dossiers').select('tag'));
}

function rangeReply(range: ReleaseRange): ProductVerdict['range'] {
  const {
    version = null,
    update = null,
    from = null,
    after = null,
    before = null,
    through = null,
  } = range;
  return { version, update, from, after, before, through };
}

function toVerdicts(findings: readonly Finding<ListedAsset>[]): ProductVerdict[] {
  return findings
    .toSorted((a, b) => a.asset.row.id - b.asset.row.id)
    .map(({ asset: { row, release }, judgement }) => ({
      ...judgement,
      range: judgement.range && rangeReply(judgement.range),
      productId: row.public_id,
      label: row.label ?? row.name,
      version: release.whole ?? null,
    }))
    .sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}

export async function verdictsOn(
  { db, viewer }: Context,
  cveId: string,
): Promise<ProductVerdict[]> {
  const cves = await db
    .selectFrom('cves')
    .select('id')
    .where('cve_id', '=', parseCveId(cveId) ?? '')
    .execute();
  const assets = assetsOf(await productRows(db, viewer.organisation.id));
  return toVerdicts(
    await judgeCves(
      db,
      assets,
      cves.map(({ id }) => id),
    ),
  );
}

export async function loadExposures(
  context: Context,
  cveRows: readonly number[],
  lastVisitAt: string | null,
): Promise<Marked<Exposure>[]> {
  const { db, viewer } = context;
  const rows = await db
    .selectFrom('exposures')
    .leftJoin('users', 'users.id', 'owner_id')
    .selectAll('exposures')
    .select('users.public_id as ownerId')
    .where('exposures.organisation_id', '=', viewer.organisation.id)
    .where('cve_row', 'in', cveRows)
    .execute();
  const rowsByCve = new Map(rows.map((row) => [row.cve_row, row]));
  const cves = inOrderOf(cveRows, await readCves(db, cveRows));
  const assets = assetsOf(await productRows(db, viewer.organisation.id));
  const findings = groupBy(await judgeCves(db, assets, cveRows), ({ cveRow }) => cveRow);
  const links = await actorLinks(context)
    .select(['report_cves.cve_id', 'tag', 'reports.tlp'])
    .distinct()
    .where(
      'report_cves.cve_id',
      'in',
      cves.map(({ cveId }) => cveId),
    )
    .orderBy('tag')
    .execute();
  const linksByCve = groupBy(links, (link) => link.cve_id);
  const directory = await actorDirectory(db);
  const isUnseen = (time: string): boolean => lastVisitAt !== null && time > lastVisitAt;

  return cves.flatMap((cve): Marked<Exposure> | [] => {
    const row = rowsByCve.get(cve.id);
    if (!row) return [];
    const { cveId, nicknames, description, cvssScore, epssScore, cisaKev } = cve;
    const ownLinks = linksByCve.get(cveId) ?? [];
    return {
      ...{ cveId, nicknames, description, cvssScore, epssScore, cisaKev },
      isRansomware: cve.kev?.isRansomware ?? false,
      actors: [...new Set(ownLinks.map(({ tag }) => tag))].map((tag) => ({
        tag,
        name: directory.find(tag)?.name ?? tag,
      })),
      products: toVerdicts(findings.get(cve.id) ?? []).filter(
        ({ verdict }) => verdict !== 'NOT_AFFECTED',
      ),
      firstSeenAt: row.first_seen_at,
      change: isUnseen(row.first_seen_at) ? 'NEW' : isUnseen(row.changed_at) ? row.change : null,
      status: row.status,
      ownerId: row.ownerId,
      note: row.note,
      // An organisation's own products are AMBER. A report that names the actors can make it stricter.
      tlp: strictestTlp(['AMBER', ...ownLinks.map(({ tlp }) => tlp)]) ?? 'AMBER',
    };
  });
}
