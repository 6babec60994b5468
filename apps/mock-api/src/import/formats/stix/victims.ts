import { findCountry } from '@farwatch/domain';
import { distinct, textsOf } from '../intel/looseJson';
import { vocabularyLabel, type StixObject } from './stixObject';

export interface Victims {
  readonly sectors: string[];
  readonly countries: string[];
  readonly regions: string[];
  /** Identities known only by name. */
  readonly others: string[];
}

/** Where and what the given identities and locations are. Other objects are passed over. */
export function describeVictims(objects: readonly StixObject[]): Victims {
  const described = objects.map(({ type, name, more }) => {
    if (type !== 'identity' && type !== 'location') return {};
    const codes = textsOf([more.country, more.x_cta_country, type === 'location' && name].flat());
    const countries = codes.flatMap((code) => findCountry(code)?.commonName ?? []);
    const regions = countries.length > 0 ? [] : textsOf(more.region).map(vocabularyLabel);
    const sectors = textsOf(more.sectors ?? (more.identity_class === 'class' && name));
    const isNamedOnly = countries.length + regions.length + sectors.length === 0;
    // A group's name is only its author's label for a kind of victim, and a number is a placeholder.
    const isName = more.identity_class !== 'group' && /\p{L}/u.test(name ?? '');
    const other = isNamedOnly && isName ? name : undefined;
    return { countries, regions, sectors: sectors.map(vocabularyLabel), other };
  });
  return {
    sectors: distinct(described.flatMap((victim) => victim.sectors)).sort(),
    countries: distinct(described.flatMap((victim) => victim.countries)).sort(),
    regions: distinct(described.flatMap((victim) => victim.regions)).sort(),
    others: distinct(described.map((victim) => victim.other)).sort(),
  };
}
