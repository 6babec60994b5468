import type { AffectedProduct } from '@farwatch/domain';
import { z } from 'zod';
import { compact, listOf, optionalText } from './fields';

const status = z.enum(['affected', 'unaffected', 'unknown']);

const version = z
  .object({
    version: z.coerce.string().default(''),
    status: status.catch('unknown'),
    lessThan: optionalText,
    lessThanOrEqual: optionalText,
    versionType: optionalText,
    changes: listOf(z.object({ at: z.string(), status: status.catch('unknown') })),
  })
  .transform(compact);

/** CVE JSON 5's `affected`, which NVD passes on unchanged. */
export const affectedData = listOf(
  z.object({
    vendor: optionalText,
    product: optionalText,
    packageName: optionalText,
    collectionURL: optionalText,
    cpes: listOf(z.string()),
    platforms: listOf(z.string()),
    defaultStatus: status.optional().catch('unknown'),
    versions: listOf(version),
  }),
);

const named = (name?: string): string | undefined =>
  /^n\/a$/i.test(name ?? '') ? undefined : name;

/** Leaves out entries that name nothing, such as `n/a`. */
export function affectedProducts(
  entries: z.infer<typeof affectedData>,
  source: string,
  role: AffectedProduct['role'],
): AffectedProduct[] {
  return entries
    .map(({ vendor, product, collectionURL, ...rest }) =>
      compact({
        source,
        role,
        vendor: named(vendor),
        product: named(product),
        collectionUrl: collectionURL,
        ...rest,
      }),
    )
    .filter((entry) => entry.vendor ?? entry.product ?? entry.packageName ?? entry.cpes);
}
