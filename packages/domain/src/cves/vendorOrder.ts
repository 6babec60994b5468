import type { Cve } from './cve';
import type { CveVendor } from './products';

/**
 * Vendors and products that the description names come first: a library's CVE also lists the many
 * products that ship it.
 */
export function vendorsByRelevance(cve: Pick<Cve, 'vendors' | 'description'>): CveVendor[] {
  const text = cve.description.toLowerCase();
  const rank = (name: string): number => (text.includes(name.toLowerCase()) ? 0 : 1);
  return cve.vendors
    .toSorted((a, b) => rank(a.parsedVendor) - rank(b.parsedVendor))
    .map((vendor) => ({
      ...vendor,
      products: vendor.products.toSorted((a, b) => rank(a.parsedProduct) - rank(b.parsedProduct)),
    }));
}
