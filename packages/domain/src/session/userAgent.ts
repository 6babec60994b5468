type Marks = readonly (readonly [name: string, mark: RegExp])[];

// In order: each browser also claims to be those below it, and Android to be Linux.
const BROWSERS: Marks = [
  ['Edge', /\bEdg(?:A|iOS)?\//],
  ['Opera', /\bOPR\//],
  ['Firefox', /\b(?:Firefox|FxiOS)\//],
  ['Chrome', /(?:Chrome|CriOS)\//],
  ['Safari', /\bSafari\//],
];
const SYSTEMS: Marks = [
  ['Windows', /\bWindows\b/],
  ['Android', /\bAndroid\b/],
  ['iOS', /\biP(?:hone|ad)\b/],
  ['macOS', /\bMacintosh\b/],
  ['ChromeOS', /\bCrOS\b/],
  ['Linux', /\bLinux\b/],
];

/** Gives only names from its own lists, so that a stranger's header cannot put words in a mail. */
export function readUserAgent(userAgent: string | null): {
  browser: string | null;
  system: string | null;
} {
  const among = (marks: Marks): string | null =>
    marks.find(([, mark]) => mark.test(userAgent ?? ''))?.[0] ?? null;
  return { browser: among(BROWSERS), system: among(SYSTEMS) };
}
