// Word processors and PDFs turn hyphens into dashes, and wrap lines after them.
const HYPHEN = String.raw`[-\u00ad\u2010-\u2015\u2212\ufe58\ufe63\uff0d](?: ?\r?\n| )?`;
const ID = String.raw`CVE${HYPHEN}((?:19|20)\d\d)${HYPHEN}(\d{4,19})`;
const IN_TEXT = new RegExp(String.raw`(?<![a-z])${ID}(?!\d)`, 'gi');
const WHOLE = new RegExp(`^${ID}$`, 'i');

/** The canonical form, or null when the text is anything but one CVE id. */
export function parseCveId(text: string): string | null {
  const match = WHOLE.exec(text.trim());
  return match && `CVE-${match[1]}-${match[2]}`;
}

/** The distinct ids in a text, in canonical form and in order of first mention. */
export function findCveIds(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(IN_TEXT), (match) => `CVE-${match[1]}-${match[2]}`))];
}
