import { setImmediate as letOthersRun } from 'node:timers/promises';
import { judge, type Claims, type Holding, type Judgement, type Release } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import type { Database } from '../../database/tables';

const LONGEST_TURN_MS = 15;

export interface Asset {
  readonly key: string;
  readonly release: Release;
}

export interface Finding<Owned extends Asset> {
  readonly cveRow: number;
  readonly asset: Owned;
  readonly judgement: Judgement;
}

/** Call it often in long work: it lets other requests in when their turn is due. */
export function createPacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < LONGEST_TURN_MS) return undefined;
    return letOthersRun().then(() => void (since = performance.now()));
  };
}

/** Where products depend on one another, a verdict needs all that the CVE says of the list. */
const isJoint = ({ nvd }: Claims): boolean =>
  nvd?.some(({ needs, group }) => needs !== undefined || group !== undefined) ?? false;

function judgeTogether<Owned extends Asset>(
  cveRow: number,
  holdings: readonly (Holding & { asset: Owned })[],
): Finding<Owned>[] {
  return holdings.map((self) => ({ cveRow, asset: self.asset, judgement: judge(self, holdings) }));
}

/** Every CVE that affects, or may affect, one of the assets. It reads only their own claims. */
export async function findExposures<Owned extends Asset>(
  db: Database,
  assets: readonly Owned[],
): Promise<Finding<Owned>[]> {
  const pace = createPacer();
  const findings: Finding<Owned>[] = [];
  const joint = new Map<number, (Holding & { asset: Owned })[]>();
  const keep = (found: readonly Finding<Owned>[]): void => {
    for (const one of found) if (one.judgement.verdict !== 'NOT_AFFECTED') findings.push(one);
  };
  for (const [key, alike] of groupBy(assets, (asset) => asset.key)) {
    const rows = await db
      .selectFrom('cve_claims')
      .select(['cve_row', 'claims'])
      .where('product_key', '=', key)
      .execute();
    for (const row of rows) {
      const claims = JSON.parse(row.claims) as Claims;
      const holdings = alike.map((asset) => ({ key, release: asset.release, claims, asset }));
      if (isJoint(claims)) joint.set(row.cve_row, holdings.concat(joint.get(row.cve_row) ?? []));
      else keep(judgeTogether(row.cve_row, holdings));
      const pause = pace();
      if (pause) await pause;
    }
  }
  for (const [cveRow, holdings] of joint) {
    keep(judgeTogether(cveRow, holdings));
    await pace();
  }
  return findings;
}

/** The verdict of each of these CVEs on each asset that it names, not affected too. */
export async function judgeCves<Owned extends Asset>(
  db: Database,
  assets: readonly Owned[],
  cveRows: readonly number[],
): Promise<Finding<Owned>[]> {
  const byKey = groupBy(assets, ({ key }) => key);
  const rows = await db
    .selectFrom('cve_claims')
    .selectAll()
    .where('cve_row', 'in', cveRows)
    .where('product_key', 'in', [...byKey.keys()])
    .execute();
  return [...groupBy(rows, (row) => row.cve_row)].flatMap(([cveRow, named]) =>
    judgeTogether(
      cveRow,
      named.flatMap(({ product_key: key, ...row }) => {
        const claims = JSON.parse(row.claims) as Claims;
        return (byKey.get(key) ?? []).map((asset) => ({ ...asset, claims, asset }));
      }),
    ),
  );
}
