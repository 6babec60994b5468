import type { ExposureCheck } from '@farwatch/api-client/contract';
import { MOST_PRODUCTS, parseCpe, productKeyOf, releaseOf } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import type { Database } from '../../database/tables';
import { say, untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { createPacer, findExposures } from './findings';

const MOST_ANSWERS = 250_000;

export function malformedCpe(text: string, line?: number): Refusal {
  const values = {
    text: text.slice(0, 300),
    example: 'cpe:2.3:a:vendor:product:1.2.3:*:*:*:*:*:*:*',
  };
  return new Refusal(
    'BAD_USER_INPUT',
    line ? say('exposure:row.badCpe', { ...values, line }) : say('exposure:badCpe', values),
  );
}

/** The products are taken as one estate, so that one may be the platform of another. */
export async function checkExposure(
  db: Database,
  products: readonly string[],
): Promise<ExposureCheck[]> {
  if (products.length > MOST_PRODUCTS)
    throw new Refusal(
      'TOO_LARGE',
      untranslated(`At most ${MOST_PRODUCTS} products can be checked at once.`),
    );
  const assets = [...new Set(products)].flatMap((product, place) => {
    const cpe = parseCpe(product);
    if (!cpe || cpe.vendor === '*' || cpe.product === '*') throw malformedCpe(product);
    const key = productKeyOf(cpe.vendor, cpe.product);
    return key ? { key, release: releaseOf(cpe.version, cpe), product, place } : [];
  });
  const findings = await findExposures(db, assets);
  if (findings.length > MOST_ANSWERS) {
    throw new Refusal(
      'TOO_COSTLY',
      untranslated(
        `The answer would have over ${MOST_ANSWERS} rows. Give versions, or check fewer products at once.`,
      ),
    );
  }
  const pace = createPacer();
  const cveIds = new Map<number, string>();
  for (const batch of batchesOf(new Set(findings.map(({ cveRow }) => cveRow)), 2000)) {
    const cves = await db
      .selectFrom('cves')
      .select(['id', 'cve_id'])
      .where('id', 'in', batch)
      .execute();
    for (const { id, cve_id } of cves) cveIds.set(id, cve_id);
    await pace();
  }
  return findings
    .flatMap(({ cveRow, asset: { product, place }, judgement: { verdict, reason } }) => {
      const cveId = cveIds.get(cveRow);
      return cveId ? { product, place, cveId, verdict, reason } : [];
    })
    .sort((a, b) => a.place - b.place || (a.cveId < b.cveId ? -1 : 1));
}
