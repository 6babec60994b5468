import containment from 'cldr-core/supplemental/territoryContainment.json' with { type: 'json' };
import codes from 'i18n-iso-countries/codes.json' with { type: 'json' };
import english from 'i18n-iso-countries/langs/en.json' with { type: 'json' };
import { COMMON_NAMES, OTHER_SPELLINGS } from './spellings';

export interface Country {
  readonly commonName: string;
  /** The longer, formal name, where one is known. */
  readonly officialName?: string;
  readonly alpha2: string;
  readonly alpha3: string;
  /** ISO 3166-1 numeric, three digits. */
  readonly numeric: string;
  /** The UN M49 region: Africa, Americas, Asia, Europe or Oceania. */
  readonly region: string;
  /** Such as `Eastern Europe`. */
  readonly subRegion: string;
}

/** Ignores word order, so that `Korea (Republic of)` is `Republic of Korea`. */
function spellingKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}.'’]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !/^(?:|of|the|and)$/.test(word))
    .map((word) => (word === 'st' ? 'saint' : word === 'is' ? 'islands' : word))
    .sort()
    .join(' ');
}

function parentAreas(): Map<string, string> {
  const parents = new Map<string, string>();
  for (const [area, entry] of Object.entries(containment.supplemental.territoryContainment)) {
    if (area.includes('-') || '_grouping' in entry) continue;
    for (const part of entry._contains) parents.set(part, area);
  }
  return parents;
}

function indexCountries(): Map<string, Country> {
  const parents = parentAreas();
  const areaNames = new Intl.DisplayNames('en', { type: 'region' });
  const areaName = (code = '001'): string => areaNames.of(code) ?? code;
  const isoNames: Record<string, string | string[] | undefined> = english.countries;
  const index = new Map<string, Country>();
  const secondary: [string, Country][] = [];
  for (const [alpha2 = '', alpha3 = '', numeric = ''] of codes) {
    const names = [isoNames[alpha2] ?? alpha2].flat();
    const [isoName = alpha2] = names;
    const commonName = COMMON_NAMES[alpha2] ?? isoName;
    const isFormal = isoName !== commonName && /Republic|Federat|State/.test(isoName);
    const subRegion = parents.get(alpha2);
    const country: Country = {
      commonName,
      ...(isFormal && {
        officialName: isoName.replace(/^The /, '').replace(/^(.*), (.*)$/, '$2 $1'),
      }),
      alpha2,
      alpha3,
      numeric,
      region: areaName(parents.get(subRegion ?? '')),
      subRegion: areaName(subRegion),
    };
    for (const name of [commonName, alpha2, alpha3, numeric, ...(OTHER_SPELLINGS[alpha2] ?? [])]) {
      index.set(spellingKey(name) || name, country);
    }
    for (const name of [...names, areaName(alpha2)]) secondary.push([spellingKey(name), country]);
  }
  return new Map([...secondary, ...index]);
}

let countries: Map<string, Country> | undefined;

/** By ISO 3166-1 code of any kind, or by English name, whatever its case and accents. */
export function findCountry(codeOrName: string): Country | null {
  countries ??= indexCountries();
  const text = codeOrName.trim();
  const key = /^\d+$/.test(text) ? text.padStart(3, '0') : spellingKey(text) || text.toUpperCase();
  return countries.get(key) ?? null;
}
