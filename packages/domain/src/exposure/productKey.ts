const COMPANY_FORM =
  /(?:[\s,_]+(?:inc|corp|corporation|co|llc|ltd|limited|gmbh|ag|(?:software[\s_])?foundation)\.?)+$/;
const PLACEHOLDER = /^(?:na|none|unknown|unspecified|notapplicable|multipleproducts|)$/;

let last: { vendor: string; product: string; key: string | null } = {
  vendor: '',
  product: '',
  key: null,
};

export function nameWords(name: string): string[] {
  return (
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\d+#]+/gu) ?? []
  );
}

/** What is left of a name without its case, spaces and punctuation. */
export function nameLetters(name: string): string {
  return nameWords(name).join('');
}

/**
 * One key for a product however it is spelled: a CNA's 'Apache Software Foundation' and
 * 'Apache HTTP Server' give that of NVD's `apache:http_server`. Null when no product is named.
 */
export function productKeyOf(vendor: string, product: string): string | null {
  // A record lists one product's versions in a row, often by the hundred.
  if (vendor !== last.vendor || product !== last.product)
    last = { vendor, product, key: keyOf(vendor, product) };
  return last.key;
}

/** Some records list hundreds of models as one product's name, which no database index would take. */
const LONGEST_KEY = 600;

function keyOf(vendorName: string, productName: string): string | null {
  const words = nameWords(productName);
  if (PLACEHOLDER.test(words.join(''))) return null;
  const named = nameLetters(vendorName.trim().toLowerCase().replace(COMPANY_FORM, ''));
  const vendor = PLACEHOLDER.test(named) ? words.join('') : named;
  const repeated = words.findIndex((_, at) => words.slice(0, at).join('') === vendor);
  return `${vendor}:${words.slice(Math.max(0, repeated)).join('')}`.slice(0, LONGEST_KEY);
}
