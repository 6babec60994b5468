import { vulnerableMatchesOf, type ConfigurationNode } from './configuration';
import { parseCpe, type Cpe } from './cpe';
import type { AffectedProduct, KevEntry } from './cveSource';
import { readableName } from './readableName';

export interface CveProduct {
  /** What filters take: lower case, with underscores for spaces, as in a CPE name. */
  readonly product: string;
  /** For reading. */
  readonly parsedProduct: string;
}

export interface CveVendor {
  readonly vendor: string;
  readonly parsedVendor: string;
  readonly products: readonly CveProduct[];
}

/** A vulnerable product. The CPE fields are there only when a CPE name gave it. */
export interface ProductName {
  readonly vendor: string;
  readonly product: string;
  readonly part?: string;
  readonly targetSoftware?: string;
}

const PLACEHOLDER = /^(?:n\/?a|none|unknown|unspecified|not_applicable|multiple_products|[-*_]*)$/;

function keyOf(name = ''): string {
  const key = name.trim().toLowerCase().replace(/\s+/g, '_');
  return PLACEHOLDER.test(key) ? '' : key;
}

/** A product without a vendor stands for itself, as open-source projects do in CPE names. */
function named(vendorName?: string, productName?: string): ProductName[] {
  const product = keyOf(productName);
  const vendor = keyOf(vendorName).replace(/,?_(?:inc|corp|corporation|llc|ltd|gmbh)\.?$/, '');
  return vendor || product ? [{ vendor: vendor || product, product }] : [];
}

function fromCpes(uris: readonly string[]): ProductName[] {
  return uris
    .map(parseCpe)
    .filter((cpe): cpe is Cpe => cpe !== null && !PLACEHOLDER.test(cpe.vendor));
}

function mayBeAffected({ defaultStatus, versions = [] }: AffectedProduct): boolean {
  const statuses = versions.flatMap((one) => [one, ...(one.changes ?? [])]).map((v) => v.status);
  if (defaultStatus === 'affected' || statuses.includes('affected')) return true;
  return statuses.length > 0 ? statuses.includes('unknown') : defaultStatus !== 'unaffected';
}

const lettersOf = (key: string): string => key.replace(/[^\p{L}\d+#]/gu, '');

function fromAffected(affected: readonly AffectedProduct[]): ProductName[] {
  const withCpe: ProductName[] = [];
  const inWords: ProductName[] = [];
  for (const entry of affected.filter(mayBeAffected)) {
    const cpes = fromCpes(entry.cpes ?? []);
    if (cpes.length > 0) withCpe.push(...cpes);
    else inWords.push(...named(entry.vendor, keyOf(entry.product) || entry.packageName));
  }
  // The CNA's 'Palo Alto Networks' and an ADP's `paloaltonetworks` are one vendor.
  const spellings = new Map<string, string>();
  for (const { vendor, product } of withCpe) {
    spellings.set(lettersOf(vendor), vendor).set(lettersOf(product), product);
  }
  const respell = (key: string): string => spellings.get(lettersOf(key)) ?? key;
  return withCpe.concat(
    inWords.map(({ vendor, product }) => ({ vendor: respell(vendor), product: respell(product) })),
  );
}

/** From NVD's configurations; failing those the CNA's and ADPs' data; failing that KEV's entry. */
export function vulnerableProducts(
  configurations: readonly ConfigurationNode[],
  affected: readonly AffectedProduct[],
  kev?: KevEntry | null,
): ProductName[] {
  const configured = fromCpes(vulnerableMatchesOf(configurations).map((match) => match.uri));
  if (configured.length > 0) return configured;
  const declared = fromAffected(affected);
  return declared.length > 0 ? declared : named(kev?.vendor, kev?.product);
}

export function groupByVendor(names: readonly ProductName[]): CveVendor[] {
  const byVendor = new Map<string, Set<string>>();
  for (const { vendor, product } of names) {
    byVendor.set(vendor, (byVendor.get(vendor) ?? new Set<string>()).add(product));
  }
  return Array.from(byVendor, ([vendor, products]) => ({
    vendor,
    parsedVendor: readableName(vendor),
    products: [...products]
      .filter((product) => !PLACEHOLDER.test(product))
      .map((product) => ({ product, parsedProduct: readableName(product, vendor) })),
  }));
}
