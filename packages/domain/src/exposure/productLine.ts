import { parseCpe } from '../cves/cpe';
import { readableName } from '../cves/readableName';
import { percentDecoded } from '../text/percentDecoded';

export const MOST_PRODUCTS = 5000;
export const LONGEST_PRODUCT_NAME = 300;
export const MOST_PRODUCT_FILE_MEGABYTES = 4;

/** A product as someone gave it, before it is looked for among the known ones. */
export interface ProductDraft {
  readonly name: string;
  readonly vendor?: string;
  readonly version?: string;
  readonly cpe?: string;
}

const DISTRIBUTIONS = /^(?:deb|rpm|apk|alpm)$/i;
const PURL = /^pkg:\/*([^/]+)\/(?:(.+)\/)?([^/@]+)(?:@(.+))?$/i;
const LAST_VERSION =
  /^(.*?[^\s,;@=])(?:\s*(?:[,;\t@]|==)\s*|\s+(?:version\s+)?)(v?\d\S*(?: (?:sp|update |p|rc|cu)\d+)?)$/i;

export function draftOfCpe(text: string): ProductDraft | null {
  const cpe = parseCpe(text);
  if (!cpe || cpe.vendor === '*' || cpe.product === '*') return null;
  const version = cpe.version === '*' ? undefined : cpe.version;
  return { name: productLabel(cpe.vendor, cpe.product), version, cpe: text.trim() };
}

/** A package URL. A distribution is not the vendor of what it packages, and its epoch no version. */
export function draftOfPurl(text: string): ProductDraft | null {
  const [, type = '', space, name, version] = PURL.exec(text.trim().replace(/[?#].*/, '')) ?? [];
  if (!name || !percentDecoded(name).trim()) return null;
  return {
    name: percentDecoded(name),
    vendor: space && !DISTRIBUTIONS.test(type) ? percentDecoded(space) : undefined,
    version: version && percentDecoded(version).replace(/^\d+:/, ''),
  };
}

/** A CPE name, a package URL, or a name with or without a version after it. */
export function draftOfLine(line: string): ProductDraft {
  const text = line.trim().replace(/^[-*•]\s+/, '');
  if (text.length > LONGEST_PRODUCT_NAME) return { name: text };
  const [, name = text, version] = /^cpe:/i.test(text) ? [] : (LAST_VERSION.exec(text) ?? []);
  return draftOfCpe(text) ?? draftOfPurl(text) ?? { name, version };
}

/** 'Apache HTTP Server', and 'OpenSSL' only once. */
export function productLabel(vendor: string, product: string): string {
  const [maker, name] = [readableName(vendor), readableName(product, vendor)];
  const isImplied = /^(?:n\/a|unknown|)$/i.test(vendor);
  return isImplied || name.toLowerCase().startsWith(maker.toLowerCase())
    ? name
    : `${maker} ${name}`;
}
