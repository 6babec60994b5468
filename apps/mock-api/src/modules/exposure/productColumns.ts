import { isPlaceholder } from '../../import/csv/cellValues';
import { headingKey } from '../../import/csv/table';

const words = (list: string): string[] => list.split(/\s+/);

export const PRODUCT_HEADINGS = {
  name: words(`product productname software softwarename softwaretitle application applicationname
    appname program programname component componentname package packagename produkt produit
    producto prodotto produto displayname name`),
  vendor: words(`vendor vendorname softwarevendor publisher manufacturer supplier hersteller editeur
    fabricante`),
  version: words(`version productversion softwareversion applicationversion appversion
    packageversion installedversion displayversion currentversion versionnumber versions ver versie
    versione versao release`),
  cpe: words('cpe cpe23 cpename cpe23uri cpeuri'),
  purl: words('purl packageurl'),
};
export type ProductColumn = keyof typeof PRODUCT_HEADINGS;

export function heads(column: ProductColumn, cells: readonly string[]): boolean {
  return cells.some((cell) => PRODUCT_HEADINGS[column].includes(headingKey(cell)));
}

const MONTH =
  '(?:jan|ene|f[eé][bv]|m[aä]r|mr[tz]|a[bpv]r|ma[gijy]|mei|ju[iln]|giu|lug|aug|ago|aoû|se[pt]|o[cktu]t|nov|de[cz]|d[éi]c)[a-z]?\\.?';
const CONVERTED = new RegExp(
  [
    `\\d\\d?[-.] ?${MONTH}(?:[- ]\\d+)?`,
    `${MONTH}[- ]\\d\\d`,
    '\\d\\d?/\\d\\d?/\\d{2,4}',
    '[0-3]\\d\\.(?:0[1-9]|1[0-2])\\.20[0-2]\\d',
    '\\d(?:[.,]\\d+)?E\\+\\d+',
  ]
    .map((form) => `^${form}$`)
    .join('|'),
  'i',
);

/** A spreadsheet turns 1.10 into `01. Okt`, and 1.2.3 into `01.02.2003`. The version is then lost. */
export const isConvertedVersion = (cell: string): boolean => CONVERTED.test(cell);

/** Spreadsheets mark text with an apostrophe, and some write 2.4 with a decimal comma. */
export function versionIn(cell: string): string | undefined {
  return isPlaceholder(cell) ? undefined : cell.replace(/^'/, '').replace(/^(\d+),(\d+)$/, '$1.$2');
}
