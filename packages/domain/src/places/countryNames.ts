const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Where our name for a country is not the runtime's English one. */
const OWN_NAMES: Readonly<Record<string, string>> = {
  BQ: 'Bonaire, Sint Eustatius and Saba',
  CD: 'Democratic Republic of the Congo',
  CG: 'Republic of the Congo',
  HK: 'Hong Kong',
  HM: 'Heard Island and McDonald Islands',
  MM: 'Myanmar',
  MO: 'Macao',
  PN: 'Pitcairn',
  PS: 'Palestine',
  TR: 'Turkey',
  UM: 'United States Minor Outlying Islands',
};

const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\b(?:and|the)\b/g, '')
    .replace(/\bsaint\b/, 'st')
    .replace(/[^a-z]/g, '');

// Not `findCountry`, whose tables are too heavy for every list to load.
function indexCodes(): Map<string, string> {
  const english = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const named = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).map(
    (code) => [code, english.of(code)] as const,
  );
  return new Map(
    [...named, ...Object.entries(OWN_NAMES)].flatMap(([code, name]) =>
      name ? [[keyOf(name), code] as const] : [],
    ),
  );
}

let codes: Map<string, string> | undefined;
const namesByLocale = new Map<string, Intl.DisplayNames>();

/** A country's usual English name, in another language. Any other text comes back as it is. */
export function countryNameIn(locale: string, name: string): string {
  if (/^en\b/.test(locale)) return name;
  const code = (codes ??= indexCodes()).get(keyOf(name));
  if (!code) return name;
  const names = namesByLocale.get(locale) ?? new Intl.DisplayNames(locale, { type: 'region' });
  namesByLocale.set(locale, names);
  return names.of(code) ?? name;
}
